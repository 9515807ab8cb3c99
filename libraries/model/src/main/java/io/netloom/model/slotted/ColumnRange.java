package io.netloom.model.slotted;

/** Narrows values to their columns' types. One that does not fit fails the episode by name. */
final class ColumnRange {
    private ColumnRange() {}

    static short int16(String column, long value) {
        return (short) atMost(column, value, Short.MAX_VALUE);
    }

    static short[] int16(String column, int[] values) {
        short[] narrow = new short[values.length];
        for (int i = 0; i < values.length; i++) {
            narrow[i] = int16(column, values[i]);
        }
        return narrow;
    }

    static int int32(String column, long value) {
        return (int) atMost(column, value, Integer.MAX_VALUE);
    }

    static long atMost(String column, long value, long most) {
        if (value > most) {
            throw new ArithmeticException(column + " is " + value + ", but its column holds at most " + most);
        }
        return value;
    }

    /** The mean of nothing is NaN, and always the same one: the NaN of 0 / 0 has a sign that depends on the CPU. */
    static float mean(long sum, long count) {
        return count == 0 ? Float.NaN : (float) ((double) sum / (double) count);
    }

    /** A share of nothing is 0. */
    static float share(long part, long whole) {
        return whole == 0 ? 0 : mean(part, whole);
    }
}
