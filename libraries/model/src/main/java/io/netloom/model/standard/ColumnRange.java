package io.netloom.model.standard;

/** Narrows values to their columns' types. One that does not fit fails the episode by name. */
public final class ColumnRange {
    private ColumnRange() {}

    public static short int16(String column, long value) {
        return (short) atMost(column, value, Short.MAX_VALUE);
    }

    public static short[] int16(String column, int[] values) {
        short[] narrow = new short[values.length];
        for (int i = 0; i < values.length; i++) {
            narrow[i] = int16(column, values[i]);
        }
        return narrow;
    }

    public static int int32(String column, long value) {
        return (int) atMost(column, value, Integer.MAX_VALUE);
    }

    public static long atMost(String column, long value, long most) {
        if (value > most) {
            throw new ArithmeticException(column + " is " + value + ", but its column holds at most " + most);
        }
        return value;
    }

    /** The mean of nothing is NaN, and always the same one: the NaN of 0 / 0 has a sign that depends on the CPU. */
    public static float mean(long sum, long count) {
        return mean((double) sum, (double) count);
    }

    public static float mean(double sum, double count) {
        return count == 0 ? Float.NaN : (float) (sum / count);
    }

    /** A share of nothing is 0. */
    public static float share(long part, long whole) {
        return whole == 0 ? 0 : mean(part, whole);
    }
}
