package io.netloom.dataset.parquet;

import java.math.BigInteger;
import java.util.Locale;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** The type of a column's values. */
public enum ValueType {
    BOOLEAN(PrimitiveTypeName.BOOLEAN, 1, false),
    INT8(PrimitiveTypeName.INT32, 8, true),
    INT16(PrimitiveTypeName.INT32, 16, true),
    INT32(PrimitiveTypeName.INT32, 32, true),
    INT64(PrimitiveTypeName.INT64, 64, true),
    UINT8(PrimitiveTypeName.INT32, 8, false),
    UINT16(PrimitiveTypeName.INT32, 16, false),
    UINT32(PrimitiveTypeName.INT32, 32, false),
    UINT64(PrimitiveTypeName.INT64, 64, false),
    FLOAT32(PrimitiveTypeName.FLOAT, 32, true),
    FLOAT64(PrimitiveTypeName.DOUBLE, 64, true),
    STRING(PrimitiveTypeName.BINARY, 0, false);

    final PrimitiveTypeName physical;
    final int bits;
    final boolean signed;

    ValueType(PrimitiveTypeName physical, int bits, boolean signed) {
        this.physical = physical;
        this.bits = bits;
        this.signed = signed;
    }

    /** Booleans count as numbers: 0 and 1. */
    public boolean isNumeric() {
        return this != STRING;
    }

    public boolean isInteger() {
        return physical == PrimitiveTypeName.INT32 || physical == PrimitiveTypeName.INT64;
    }

    /** Whether an integer or boolean type holds the value. An unsigned 64-bit value is given by its bits. */
    boolean holds(long value) {
        return bits == 64 || (signed ? (value >> (bits - 1)) == (value >> 63) : (value >>> bits) == 0);
    }

    /** Of an integer type. */
    public BigInteger smallest() {
        return signed ? largest().not() : BigInteger.ZERO;
    }

    /** Of an integer type. */
    public BigInteger largest() {
        return BigInteger.ONE.shiftLeft(signed ? bits - 1 : bits).subtract(BigInteger.ONE);
    }

    /** Whether this integer type holds every value of another. */
    public boolean includes(ValueType other) {
        return signed == other.signed ? bits >= other.bits : signed && bits > other.bits;
    }

    @Nullable
    LogicalTypeAnnotation annotation() {
        if (this == STRING) {
            return LogicalTypeAnnotation.stringType();
        }
        return isInteger() && (bits < 32 || !signed) ? LogicalTypeAnnotation.intType(bits, signed) : null;
    }

    /** The name that Arrow and the docs use, such as {@code int16}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
