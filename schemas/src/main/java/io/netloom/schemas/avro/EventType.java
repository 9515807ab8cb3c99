package io.netloom.schemas.avro;

import io.netloom.schemas.Event;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import org.apache.avro.Schema;
import org.apache.avro.SchemaNormalization;
import org.jspecify.annotations.Nullable;

/** One version of one event's schema, bound to today's record. Every version is read and written at the same speed. */
public final class EventType {
    /** Fixed ids start here. A registry counts from 1, and would need 1.8 billion schemas to reach them. */
    private static final int FIXED_IDS = 0x7000_0000;

    private static final ThreadLocal<AvroOutput> BUFFER = ThreadLocal.withInitial(AvroOutput::new);

    private final Codec codec;
    private final int fixedId;
    private final String fingerprint;

    /** With no {@code version}, the schema is the one that follows from the record. */
    EventType(Class<?> record, @Nullable Schema version) {
        codec = Codec.of(record, version);
        if (version != null && !version.equals(codec.schema())) {
            throw new IllegalArgumentException(record.getSimpleName() + " no longer fits a published version of its"
                    + " schema. An event may only gain @Nullable components and enum constants");
        }
        long bits = SchemaNormalization.parsingFingerprint64(codec.schema());
        fixedId = FIXED_IDS | (int) (bits & 0x0FFF_FFFF);
        fingerprint = HexFormat.of().toHexDigits(bits);
    }

    public Schema schema() {
        return codec.schema();
    }

    /** The CRC-64-AVRO of the schema's canonical form, as 16 hexadecimal digits, most significant first. */
    public String fingerprint() {
        return fingerprint;
    }

    public int fixedId() {
        return fixedId;
    }

    /** Whether the event loses nothing in this version. */
    boolean holds(Event event) {
        return codec.holds().test(event);
    }

    public void write(Event event, OutputStream out) throws IOException {
        AvroOutput buffer = BUFFER.get();
        buffer.clear();
        codec.writer().accept(event, buffer);
        buffer.drainTo(out);
    }

    /** The event whose numbers are all 0, and whose texts and lists are empty. */
    Event blank() {
        return (Event) codec.reader().apply(new AvroInput(new byte[1024], 0));
    }

    /** Reads the Avro from {@code start} to the end. */
    public Event read(byte[] bytes, int start) {
        var in = new AvroInput(bytes, start);
        Event event = (Event) codec.reader().apply(in);
        if (in.remaining() != 0) {
            throw new Unreadable(in.remaining() + " bytes follow the event");
        }
        return event;
    }
}
