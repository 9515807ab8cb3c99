package io.netloom.dataset.parquet;

import java.util.Arrays;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.statistics.Statistics;
import org.jspecify.annotations.Nullable;

/** Encodes the values that Parquet stores in 32 bits or fewer, floats by their bits. */
final class IntEncoder implements ValueEncoder {
    private final CountingDictionary dictionary = new CountingDictionary();
    private final ValueType type;
    private int[] values = new int[64];
    private int count;

    IntEncoder(ValueType type) {
        this.type = type;
    }

    void add(int value) {
        reserve(1)[count++] = value;
    }

    void add(int[] source) {
        System.arraycopy(source, 0, reserve(source.length), count, source.length);
        count += source.length;
    }

    /** Every NaN becomes the same NaN, since processors differ in the sign that they give one. */
    void add(float[] source, int from, int to) {
        int[] into = reserve(to - from);
        int shift = count - from;
        for (int i = from; i < to; i++) {
            into[shift + i] = Float.floatToIntBits(source[i]);
        }
        count += to - from;
    }

    private int[] reserve(int more) {
        if (more > values.length - count) {
            values = Arrays.copyOf(values, Math.max(count + more, 2 * values.length));
        }
        return values;
    }

    @Override
    public Encoding drainTo(Bytes page, Statistics<?> bounds) {
        int size = count;
        count = 0;
        if (type == ValueType.BOOLEAN) {
            writeBits(size, page);
            return Encoding.PLAIN;
        }
        if (type.isInteger()) {
            int min = Integer.MAX_VALUE;
            int max = size == 0 ? 0 : Integer.MIN_VALUE;
            int[] all = values;
            for (int i = 0; i < size; i++) {
                min = Math.min(min, all[i]);
                max = Math.max(max, all[i]);
            }
            if (size > 0 && type != ValueType.UINT32) {
                bounds.updateStats(min);
                bounds.updateStats(max);
            }
            if (dictionary.takes(size, min, max)) {
                HybridEncoder.encode(all, size, max, page);
                return Encoding.RLE_DICTIONARY;
            }
        }
        page.append(size * Integer.BYTES).asIntBuffer().put(values, 0, size);
        return Encoding.PLAIN;
    }

    private void writeBits(int size, Bytes page) {
        for (int from = 0; from < size; from += 8) {
            int bits = 0;
            for (int i = from; i < Math.min(size, from + 8); i++) {
                bits |= values[i] << (i - from);
            }
            page.write(bits);
        }
    }

    @Override
    public @Nullable DictionaryPage endRowGroup() {
        return dictionary.endRowGroup();
    }
}
