package io.netloom.schemas.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;

/** Avro's decoder, with each length checked against the bytes left, so that garbage cannot exhaust the heap. */
final class AvroInput {
    private final BinaryDecoder decoder;

    AvroInput(byte[] bytes, int start) {
        decoder = DecoderFactory.get().binaryDecoder(bytes, start, bytes.length - start, null);
    }

    int remaining() {
        try {
            return decoder.inputStream().available();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    long readLong() {
        try {
            return decoder.readLong();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    int readInt() {
        try {
            return decoder.readInt();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    long readLittleEndian(int width) {
        return ByteBuffer.wrap(fill(new byte[Long.BYTES], width))
                .order(ByteOrder.LITTLE_ENDIAN)
                .getLong();
    }

    float readFloat() {
        try {
            return decoder.readFloat();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    String readString() {
        int length = fitting(readLong());
        return new String(fill(new byte[length], length), UTF_8);
    }

    /** The number of items in an array's next block, or 0 at its end. */
    int readBlockLength() {
        long count = readLong();
        if (count < 0) {
            fitting(readLong()); // A negative count is followed by the block's size in bytes.
        }
        return fitting(count < 0 ? -count : count);
    }

    void readShorts(short[] into, int from) {
        for (int i = from; i < into.length; i++) {
            int value = readInt();
            if (value != (short) value) {
                throw new Unreadable(value + " does not fit 16 bits");
            }
            into[i] = (short) value;
        }
    }

    private byte[] fill(byte[] into, int length) {
        try {
            decoder.readFixed(into, 0, length);
            return into;
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private int fitting(long length) {
        if (length < 0 || length > remaining()) {
            throw new Unreadable("a length of " + length + " with " + remaining() + " bytes left");
        }
        return (int) length;
    }

    private static Unreadable unreadable(IOException cause) {
        return new Unreadable(cause instanceof EOFException ? "it is cut short" : "a number has too many bytes");
    }
}
