package io.netloom.dataset.parquet;

/** A column of one value, or one list of values, in each row. */
public record Column(String name, ValueType type, boolean list, ValueMeaning meaning) {

    public Column(String name, ValueType type, boolean list) {
        this(name, type, list, ValueMeaning.LITERAL);
    }

    public static Column listOf(String name, ValueType type) {
        return new Column(name, type, true);
    }

    /** The type as the docs write it: {@code int16}, or {@code [int16]} for a list. */
    String typeName() {
        return list ? "[" + meaning.name(type) + "]" : meaning.name(type);
    }

    @Override
    public String toString() {
        return name + " " + typeName();
    }
}
