package io.netloom.model.table;

/** Takes one column's values, one for each row. It keeps no array. */
public interface CellSink {
    void addInteger(long value);

    void addFloat(float value);

    void addText(String value);

    void addIntegers(short[] values);

    void addFloats(float[] values);
}
