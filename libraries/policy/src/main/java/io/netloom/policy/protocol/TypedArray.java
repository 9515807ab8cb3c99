package io.netloom.policy.protocol;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** Numbers with a name and a shape, in row-major order. A scalar has no dimension. */
public sealed interface TypedArray {
    String INT64 = "int64";
    String FLOAT64 = "float64";

    String name();

    List<Integer> shape();

    String type();

    int length();

    double[] doubles();

    void writeTo(ByteBuffer body);

    record Int64s(String name, List<Integer> shape, long[] values) implements TypedArray {
        @Override
        public String type() {
            return INT64;
        }

        @Override
        public int length() {
            return values.length;
        }

        @Override
        public double[] doubles() {
            return Arrays.stream(values).asDoubleStream().toArray();
        }

        @Override
        public void writeTo(ByteBuffer body) {
            for (long value : values) {
                body.putLong(value);
            }
        }
    }

    record Float64s(String name, List<Integer> shape, double[] doubles) implements TypedArray {
        @Override
        public String type() {
            return FLOAT64;
        }

        @Override
        public int length() {
            return doubles.length;
        }

        @Override
        public void writeTo(ByteBuffer body) {
            for (double value : doubles) {
                body.putDouble(value);
            }
        }
    }

    static TypedArray scalar(String name, long value) {
        return new Int64s(name, List.of(), new long[] {value});
    }

    static TypedArray scalar(String name, double value) {
        return new Float64s(name, List.of(), new double[] {value});
    }

    static TypedArray of(String name, int[] values) {
        return of(name, Arrays.stream(values).asLongStream().toArray());
    }

    static TypedArray of(String name, long[] values) {
        return new Int64s(name, List.of(values.length), values);
    }

    static TypedArray of(String name, double[] values) {
        return new Float64s(name, List.of(values.length), values);
    }
}
