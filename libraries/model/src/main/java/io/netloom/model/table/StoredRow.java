package io.netloom.model.table;

/** A row that {@code verify} has read back. A check that asks it for a column which the dataset lacks is skipped. */
public interface StoredRow {
    int getInt(String column);

    long getLong(String column);

    double getDouble(String column);

    String getString(String column);

    int[] getInts(String column);

    /** A list of any numbers, or one number. */
    double[] getDoubles(String column);

    /** An exception to throw, which names the file and the row. */
    RuntimeException broken(String what);

    /** {@code source} says where the expected value comes from, as in "the plan has". */
    default void requireEqual(String column, long expected, String source) {
        if (getLong(column) != expected) {
            throw broken(column + " is " + getLong(column) + ", but " + source + " " + expected);
        }
    }
}
