package io.netloom.dataset.parquet;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;

/**
 * What a stored column's values mean. Decimals are read as float64, halves as float32, and dates and times as the
 * integers that they are stored as.
 */
record StoredType(ValueType type, boolean decimal, int scale) {

    /** Empty for what is neither number nor text, such as a UUID. */
    static Optional<StoredType> of(SchemaElement element) {
        LogicalType logical = element.isSetLogicalType() ? element.getLogicalType() : new LogicalType();
        if (logical.isSetDECIMAL() || element.getConverted_type() == ConvertedType.DECIMAL) {
            int scale = logical.isSetDECIMAL() ? logical.getDECIMAL().getScale() : element.getScale();
            return Optional.of(new StoredType(ValueType.FLOAT64, true, scale));
        }
        Optional<ValueType> type =
                switch (element.getType()) {
                    case BOOLEAN -> Optional.of(ValueType.BOOLEAN);
                    case FLOAT -> Optional.of(ValueType.FLOAT32);
                    case DOUBLE -> Optional.of(ValueType.FLOAT64);
                    case INT32 -> Optional.of(integer(element, logical, ValueType.INT32));
                    case INT64 -> Optional.of(integer(element, logical, ValueType.INT64));
                    case BYTE_ARRAY -> isText(element, logical) ? Optional.of(ValueType.STRING) : Optional.empty();
                    case FIXED_LEN_BYTE_ARRAY ->
                        logical.isSetFLOAT16() ? Optional.of(ValueType.FLOAT32) : Optional.empty();
                    case INT96 -> Optional.empty();
                };
        return type.map(known -> new StoredType(known, false, 0));
    }

    private static boolean isText(SchemaElement element, LogicalType logical) {
        ConvertedType old = element.getConverted_type();
        return logical.isSetSTRING()
                || old == ConvertedType.UTF8
                || old == ConvertedType.ENUM
                || old == ConvertedType.JSON;
    }

    private static ValueType integer(SchemaElement element, LogicalType logical, ValueType otherwise) {
        if (logical.isSetINTEGER()) {
            return ValueType.integer(
                    logical.getINTEGER().getBitWidth(), logical.getINTEGER().isIsSigned());
        }
        String old = element.isSetConverted_type() ? element.getConverted_type().name() : "";
        return old.matches("U?INT_\\d+") ? ValueType.valueOf(old.replace("_", "")) : otherwise;
    }

    /** A byte array as a string or a boxed number. */
    Object fromBytes(byte[] bytes, int from, int length) {
        if (decimal) {
            return new BigDecimal(new BigInteger(bytes, from, length), scale).doubleValue();
        }
        if (type == ValueType.STRING) {
            return new String(bytes, from, length, StandardCharsets.UTF_8);
        }
        int exponent = (bytes[from + 1] >> 2) & 0x1f;
        int fraction = ((bytes[from + 1] & 3) << 8) | (bytes[from] & 0xff);
        float size = exponent == 0x1f
                ? (fraction == 0 ? Float.POSITIVE_INFINITY : Float.NaN)
                : Math.scalb((float) (exponent == 0 ? fraction : fraction | 0x400), Math.max(1, exponent) - 25);
        return bytes[from + 1] < 0 ? -size : size;
    }

    /** Turns an array of decoded values into the array that {@link ColumnValues} holds for this type. */
    Object convert(Object decoded) {
        if (decoded instanceof Object[] boxed && type == ValueType.FLOAT32) {
            float[] floats = new float[boxed.length];
            for (int i = 0; i < floats.length; i++) {
                floats[i] = (Float) boxed[i];
            }
            return floats;
        }
        if (decoded instanceof Object[] boxed && decimal) {
            return Arrays.stream(boxed).mapToDouble(Double.class::cast).toArray();
        }
        if (decimal) {
            return (decoded instanceof int[] ints
                            ? Arrays.stream(ints).asLongStream()
                            : Arrays.stream((long[]) decoded))
                    .mapToDouble(unscaled -> BigDecimal.valueOf(unscaled, scale).doubleValue())
                    .toArray();
        }
        if (decoded instanceof int[] ints && type == ValueType.UINT32) {
            return Arrays.stream(ints).mapToLong(Integer::toUnsignedLong).toArray();
        }
        return decoded;
    }
}
