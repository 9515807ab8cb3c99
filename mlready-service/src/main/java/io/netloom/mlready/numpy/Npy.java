package io.netloom.mlready.numpy;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Writes one array in C order, in format 1.0. Callers put values of the type that they opened it with. */
public final class Npy implements Closeable {
    public static final String FLOAT32 = "<f4";
    public static final String FLOAT64 = "<f8";
    public static final String INT64 = "<i8";
    public static final String BOOL = "|b1";
    /** The length of a one-dimensional array in an {@link Npz} that is as long as what is put. */
    public static final long ANY = -1;

    /** Holds any shape of three dimensions, and starts the data at a multiple of 64 bytes, as the format asks. */
    private static final int HEADER = 128;

    private final OutputStream out;
    private final byte[] bytes = new byte[1 << 18];
    private final ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    private final FloatBuffer floats = buffer.asFloatBuffer();
    private final String type;
    private final int itemSize;
    private final long[] shape;
    private long count;

    /** The file of an array whose shape is known. It closes the stream. */
    public static Npy whole(OutputStream out, String type, long... shape) {
        var array = new Npy(out, type, shape);
        array.buffer.put(array.header());
        return array;
    }

    /** Only the values, so that the length may be {@link #ANY}. The {@link #header} goes before them. */
    Npy(OutputStream out, String type, long... shape) {
        this.out = out;
        this.type = type;
        this.itemSize = Integer.parseInt(type.substring(2));
        this.shape = shape;
    }

    public void put(float[] values) throws IOException {
        put(values, 0, values.length);
    }

    public void put(float[] values, int from, int to) throws IOException {
        for (int at = from; at < to; ) {
            int some = Math.min(to - at, room(Float.BYTES));
            floats.put(buffer.position() / Float.BYTES, values, at, some);
            buffer.position(buffer.position() + (some * Float.BYTES));
            at += some;
        }
        count += to - from;
    }

    /** Puts values whose every byte is {@code filler}: zeros of any type, or 1 for true. */
    public void repeat(int filler, int times) throws IOException {
        for (int left = times; left > 0; ) {
            int some = Math.min(left, room(itemSize));
            int end = buffer.position() + (some * itemSize);
            Arrays.fill(bytes, buffer.position(), end, (byte) filler);
            buffer.position(end);
            left -= some;
        }
        count += times;
    }

    public void putLong(long value) throws IOException {
        room(Long.BYTES);
        buffer.putLong(value);
        count++;
    }

    public void putDouble(double value) throws IOException {
        putLong(Double.doubleToLongBits(value));
    }

    /** Puts one string of an array whose type is {@code <U} and {@code width}. */
    void put(String text, int width) throws IOException {
        for (int codePoint : Arrays.copyOf(text.codePoints().toArray(), width)) {
            room(Integer.BYTES);
            buffer.putInt(codePoint);
        }
        count++;
    }

    @Override
    public void close() throws IOException {
        try (out) {
            if (Arrays.stream(written()).reduce(1, Math::multiplyExact) != count) {
                throw new IllegalStateException(count + " values for an array of " + Arrays.toString(written()));
            }
            drain();
        }
    }

    byte[] header() {
        var sizes = Arrays.stream(written()).mapToObj(size -> size + ",").collect(Collectors.joining(" "));
        var fields = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + sizes + ")}";
        var header = ByteBuffer.allocate(HEADER).order(ByteOrder.LITTLE_ENDIAN);
        header.put((byte) 0x93).put("NUMPY\1\0".getBytes(US_ASCII));
        header.putShort((short) (HEADER - header.position() - Short.BYTES)).put(fields.getBytes(US_ASCII));
        return header.put((" ".repeat(header.remaining() - 1) + "\n").getBytes(US_ASCII))
                .array();
    }

    private long[] written() {
        return shape[0] == ANY ? new long[] {count} : shape;
    }

    /** How many values of this size fit in the buffer, which is at least one. */
    private int room(int size) throws IOException {
        if (buffer.remaining() < size) {
            drain();
        }
        return buffer.remaining() / size;
    }

    private void drain() throws IOException {
        out.write(bytes, 0, buffer.position());
        buffer.clear();
    }
}
