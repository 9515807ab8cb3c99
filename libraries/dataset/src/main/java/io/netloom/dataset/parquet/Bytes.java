package io.netloom.dataset.parquet;

import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A growing, reusable buffer whose array encoders write into directly. Numbers are little-endian. */
final class Bytes extends OutputStream {
    static final VarHandle SHORT = MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
    static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    byte[] array = new byte[64];
    int size;

    /** Makes room for {@code more} bytes after {@link #size}, and returns the array. */
    byte[] reserve(int more) {
        if (more > array.length - size) {
            array = Arrays.copyOf(array, Math.max(Math.addExact(size, more), 2 * array.length));
        }
        return array;
    }

    /** Appends {@code length} bytes for the caller to fill. */
    ByteBuffer append(int length) {
        ByteBuffer view = ByteBuffer.wrap(reserve(length), size, length).order(ByteOrder.LITTLE_ENDIAN);
        size += length;
        return view;
    }

    @Override
    public void write(int value) {
        reserve(1)[size++] = (byte) value;
    }

    @Override
    public void write(byte[] source, int from, int length) {
        System.arraycopy(source, from, reserve(length), size, length);
        size += length;
    }

    void writeInt(int value) {
        INT.set(reserve(Integer.BYTES), size, value);
        size += Integer.BYTES;
    }

    void writeLong(long value) {
        LONG.set(reserve(Long.BYTES), size, value);
        size += Long.BYTES;
    }

    void writeVarint(int value) {
        int rest = value;
        for (; (rest & ~0x7f) != 0; rest >>>= 7) {
            write(rest | 0x80);
        }
        write(rest);
    }
}
