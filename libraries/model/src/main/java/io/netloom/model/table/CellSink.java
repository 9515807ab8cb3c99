package io.netloom.model.table;

/** Takes one column's values, one for each row. It keeps no array. */
public interface CellSink {
    void addInteger(long value);

    void addFloat(float value);

    void addDouble(double value);

    void addText(String value);

    void addIntegers(short[] values);

    void addIntegers(int[] values);

    void addIntegers(long[] values);

    void addFloats(float[] values);

    void addDoubles(double[] values);
}
