package io.netloom.dataset.parquet;

import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.jspecify.annotations.Nullable;

/**
 * The dictionary 0, 1, 2, ..., in which a value is its own id and nothing is looked up. It suits small counts, which is
 * nearly all of telemetry.
 */
final class CountingDictionary {
    private static final int LARGEST_ID = 65_535;

    private int size;
    private boolean givenUp;

    /** Whether a page of these values should use it. Once one has not, no later one does, as readers expect. */
    boolean takes(int values, int min, int max) {
        givenUp |= min < 0 || max > LARGEST_ID || max >= Math.max(size, values / 4);
        if (!givenUp) {
            size = Math.max(size, max + 1);
        }
        return !givenUp;
    }

    @Nullable
    DictionaryPage endRowGroup() {
        int entries = size;
        size = 0;
        givenUp = false;
        Bytes bytes = new Bytes();
        for (int value = 0; value < entries; value++) {
            bytes.writeInt(value);
        }
        return entries == 0
                ? null
                : new DictionaryPage(BytesInput.from(bytes.array, 0, bytes.size), entries, Encoding.PLAIN);
    }
}
