package io.netloom.dataset.parquet;

import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.statistics.Statistics;
import org.jspecify.annotations.Nullable;

/** Writes 64-bit integers, and doubles by their bits, as they are. */
final class WideEncoder implements ValueEncoder {
    private final Bytes values = new Bytes();

    void add(long bits) {
        values.writeLong(bits);
    }

    @Override
    public Encoding drainTo(Bytes page, Statistics<?> bounds) {
        page.write(values.array, 0, values.size);
        values.size = 0;
        return Encoding.PLAIN;
    }

    @Override
    public @Nullable DictionaryPage endRowGroup() {
        return null;
    }
}
