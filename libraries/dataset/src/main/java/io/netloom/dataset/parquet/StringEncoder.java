package io.netloom.dataset.parquet;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/** Encodes text through a dictionary in order of first appearance, and plainly once that has grown too large. */
final class StringEncoder implements ValueEncoder {
    private static final int MOST_IDS = 65_536;

    private final Map<String, Integer> ids = new HashMap<>();
    private final List<byte[]> entries = new ArrayList<>();
    private int[] page = new int[64];
    private int count;
    private int bounded;
    private int dictionarySize;
    private @Nullable String last;
    private int lastId;

    void add(String value) {
        if (!value.equals(last)) {
            last = value;
            lastId = ids.computeIfAbsent(value, text -> {
                entries.add(text.getBytes(StandardCharsets.UTF_8));
                return entries.size() - 1;
            });
        }
        if (count == page.length) {
            page = Arrays.copyOf(page, 2 * count);
        }
        page[count++] = lastId;
    }

    @Override
    public Encoding drainTo(Bytes out, Statistics<?> bounds) {
        int size = count;
        count = 0;
        // Only the row group's bounds are stored, so an entry need count just once.
        for (; bounded < entries.size(); bounded++) {
            bounds.updateStats(Binary.fromConstantByteArray(entries.get(bounded)));
        }
        if (!entries.isEmpty() && entries.size() <= MOST_IDS) {
            dictionarySize = entries.size();
            HybridEncoder.encode(page, size, dictionarySize - 1, out);
            return Encoding.RLE_DICTIONARY;
        }
        for (int i = 0; i < size; i++) {
            write(entries.get(page[i]), out);
        }
        return Encoding.PLAIN;
    }

    @Override
    public @Nullable DictionaryPage endRowGroup() {
        int size = dictionarySize;
        Bytes bytes = new Bytes();
        entries.subList(0, size).forEach(entry -> write(entry, bytes));
        ids.clear();
        entries.clear();
        last = null;
        bounded = 0;
        dictionarySize = 0;
        return size == 0 ? null : new DictionaryPage(BytesInput.from(bytes.array, 0, bytes.size), size, Encoding.PLAIN);
    }

    private static void write(byte[] entry, Bytes out) {
        out.writeInt(entry.length);
        out.write(entry, 0, entry.length);
    }
}
