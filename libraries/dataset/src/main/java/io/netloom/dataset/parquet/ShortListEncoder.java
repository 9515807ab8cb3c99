package io.netloom.dataset.parquet;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.statistics.Statistics;
import org.jspecify.annotations.Nullable;

/** Encodes lists of int16, which are most of a dataset. They are copied in whole and never widened. */
final class ShortListEncoder implements ValueEncoder {
    private final CountingDictionary dictionary = new CountingDictionary();
    private final Bytes lanes = new Bytes();
    private ShortBuffer view = ShortBuffer.allocate(0);

    void add(short value) {
        Bytes.SHORT.set(lanes.reserve(Short.BYTES), lanes.size, value);
        lanes.size += Short.BYTES;
    }

    void add(short[] values) {
        byte[] bytes = lanes.reserve(values.length * Short.BYTES);
        if (view.capacity() != bytes.length / Short.BYTES) {
            view = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
        }
        view.put(lanes.size / Short.BYTES, values);
        lanes.size += values.length * Short.BYTES;
    }

    /** It gives no bounds, which no reader could use to skip a list. */
    @Override
    public Encoding drainTo(Bytes page, Statistics<?> bounds) {
        int count = lanes.size / Short.BYTES;
        short bits = allBits();
        boolean ids = dictionary.takes(count, bits, bits);
        if (ids) {
            HybridEncoder.encode(lanes, bits, page);
        } else {
            for (int i = 0; i < count; i++) {
                page.writeInt((short) Bytes.SHORT.get(lanes.array, i * Short.BYTES));
            }
        }
        lanes.size = 0;
        return ids ? Encoding.RLE_DICTIONARY : Encoding.PLAIN;
    }

    /** The values ORed together: negative if any is, and otherwise no less than the largest. */
    private short allBits() {
        byte[] bytes = lanes.reserve(Long.BYTES);
        Bytes.LONG.set(bytes, lanes.size, 0L);
        long bits = 0;
        for (int at = 0; at < lanes.size; at += Long.BYTES) {
            bits |= (long) Bytes.LONG.get(bytes, at);
        }
        return (short) (bits | (bits >>> 16) | (bits >>> 32) | (bits >>> 48));
    }

    @Override
    public @Nullable DictionaryPage endRowGroup() {
        return dictionary.endRowGroup();
    }
}
