package io.netloom.schemas.avro;

import io.netloom.schemas.Event;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import org.apache.avro.Schema;
import org.apache.avro.SchemaNormalization;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;

/** One version of one event's schema. An earlier version is read through Avro's schema resolution. */
public final class EventType {
    /** Fixed ids start here. A registry counts from 1, and would need 1.8 billion schemas to reach them. */
    private static final int FIXED_IDS = 0x7000_0000;

    private static final ThreadLocal<AvroOutput> BUFFER = ThreadLocal.withInitial(AvroOutput::new);

    private final Codec codec;
    private final Schema schema;
    private final boolean current;
    private final long fingerprint;

    EventType(Codec codec, Schema schema) {
        this.codec = codec;
        this.schema = schema;
        this.current = schema.equals(codec.schema());
        this.fingerprint = SchemaNormalization.parsingFingerprint64(schema);
    }

    /** Writes the event's Avro. */
    public void write(Event event, OutputStream out) throws IOException {
        AvroOutput buffer = BUFFER.get();
        buffer.clear();
        codec.writer().accept(event, buffer);
        buffer.drainTo(out);
    }

    Codec codec() {
        return codec;
    }

    public Schema schema() {
        return schema;
    }

    /** The CRC-64-AVRO of the schema's canonical form, as 16 hexadecimal digits, most significant first. */
    public String fingerprint() {
        return HexFormat.of().toHexDigits(fingerprint);
    }

    public int fixedId() {
        return FIXED_IDS | (int) (fingerprint & 0x0FFF_FFFF);
    }

    public Event read(byte[] bytes, int start) {
        var in = current ? new AvroInput(bytes, start) : new AvroInput(upgrade(bytes, start), 0);
        Event event = (Event) codec.reader().apply(in);
        if (in.remaining() != 0) {
            throw new Unreadable(in.remaining() + " bytes follow the event");
        }
        return event;
    }

    private byte[] upgrade(byte[] bytes, int start) {
        try {
            var decoder = DecoderFactory.get().binaryDecoder(bytes, start, bytes.length - start, null);
            Object resolved = new GenericDatumReader<>(schema, codec.schema()).read(null, decoder);
            var out = new ByteArrayOutputStream();
            new GenericDatumWriter<>(codec.schema())
                    .write(resolved, EncoderFactory.get().directBinaryEncoder(out, null));
            return out.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
