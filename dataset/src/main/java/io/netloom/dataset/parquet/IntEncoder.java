package io.netloom.dataset.parquet;

import java.util.Arrays;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.statistics.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * Encodes the values that Parquet stores in 32 bits or fewer, floats by their bits. Small counts, which is nearly all
 * of telemetry, get the dictionary 0, 1, 2, ..., in which a value is its own id and nothing is looked up.
 */
final class IntEncoder implements ValueEncoder {
    private static final int LARGEST_ID = 65_535;

    private final ValueType type;
    private int[] values = new int[64];
    private int count;
    private int dictionarySize;
    /** Once a page is plain the rest of its row group is too, as readers expect. */
    private boolean plain;

    IntEncoder(ValueType type) {
        this.type = type;
    }

    void add(int value) {
        reserve(1)[count++] = value;
    }

    void add(int[] source, int from, int to) {
        System.arraycopy(source, from, reserve(to - from), count, to - from);
        count += to - from;
    }

    void add(short[] source, int from, int to) {
        int[] into = reserve(to - from);
        int shift = count - from;
        for (int i = from; i < to; i++) {
            into[shift + i] = source[i];
        }
        count += to - from;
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
            values = Arrays.copyOf(values, Math.max(count + more, values.length + (values.length >> 1)));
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
        if (type.isInteger() && size > 0) {
            int min = Integer.MAX_VALUE;
            int max = Integer.MIN_VALUE;
            int[] all = values;
            for (int i = 0; i < size; i++) {
                min = Math.min(min, all[i]);
                max = Math.max(max, all[i]);
            }
            if (type != ValueType.UINT32) {
                bounds.updateStats(min);
                bounds.updateStats(max);
            }
            boolean worthIt = max < Math.max(dictionarySize, size / 4);
            if (!plain && min >= 0 && max <= LARGEST_ID && worthIt) {
                dictionarySize = Math.max(dictionarySize, max + 1);
                HybridEncoder.encode(all, size, max, page);
                return Encoding.RLE_DICTIONARY;
            }
        }
        plain = true;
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
        int size = dictionarySize;
        dictionarySize = 0;
        plain = false;
        if (size == 0) {
            return null;
        }
        Bytes entries = new Bytes();
        for (int value = 0; value < size; value++) {
            entries.writeInt(value);
        }
        return new DictionaryPage(BytesInput.from(entries.array, 0, entries.size), size, Encoding.PLAIN);
    }
}
