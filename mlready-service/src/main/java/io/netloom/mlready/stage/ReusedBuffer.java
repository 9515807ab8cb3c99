package io.netloom.mlready.stage;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A buffer that is used again and again, and grows to the largest block. */
final class ReusedBuffer {
    private ByteBuffer buffer = ByteBuffer.allocate(0);

    /** Empty, with room for exactly {@code size} bytes. */
    ByteBuffer take(int size) {
        if (buffer.capacity() < size) {
            buffer = ByteBuffer.allocate(Math.max(size, size + (size / 4))).order(ByteOrder.LITTLE_ENDIAN);
        }
        return buffer.clear().limit(size);
    }
}
