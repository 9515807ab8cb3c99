package io.netloom.schemas.avro;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.EncoderFactory;

/** Avro's encoder over a reused buffer, which cannot fail and so needs no checked exception. */
final class AvroOutput {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final BinaryEncoder encoder = EncoderFactory.get().binaryEncoder(bytes, null);

    void drainTo(OutputStream out) throws IOException {
        encoder.flush();
        bytes.writeTo(out);
    }

    /** Also drops what the encoder still holds of an event that failed halfway. */
    void clear() {
        try {
            encoder.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        bytes.reset();
    }

    void writeLong(long value) {
        try {
            encoder.writeLong(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void writeLittleEndian(long bits, int width) {
        try {
            encoder.writeFixed(
                    ByteBuffer.allocate(Long.BYTES)
                            .order(ByteOrder.LITTLE_ENDIAN)
                            .putLong(bits)
                            .array(),
                    0,
                    width);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void writeFloat(float value) {
        try {
            encoder.writeFloat(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void writeString(String value) {
        try {
            encoder.writeString(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void writeShorts(short[] values) {
        try {
            for (short value : values) {
                encoder.writeInt(value);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
