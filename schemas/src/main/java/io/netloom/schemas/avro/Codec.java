package io.netloom.schemas.avro;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.apache.avro.Schema;

/** A Java type's Avro schema, with the code that writes and reads it. */
record Codec(Schema schema, BiConsumer<Object, AvroOutput> writer, Function<AvroInput, Object> reader) {
    static final String NAMESPACE = "io.netloom";

    private static final Codec INT =
            scalar(Schema.Type.INT, (value, out) -> out.writeLong((Integer) value), AvroInput::readInt);
    private static final Codec LONG =
            scalar(Schema.Type.LONG, (value, out) -> out.writeLong((Long) value), AvroInput::readLong);
    private static final Codec FLOAT =
            scalar(Schema.Type.FLOAT, (value, out) -> out.writeFloat((Float) value), AvroInput::readFloat);
    private static final Codec DOUBLE = scalar(
            Schema.Type.DOUBLE,
            (value, out) -> out.writeLittleEndian(Double.doubleToRawLongBits((Double) value), Double.BYTES),
            in -> Double.longBitsToDouble(in.readLittleEndian(Double.BYTES)));
    private static final Map<Type, Codec> SCALARS = Map.of(
            int.class, INT,
            long.class, LONG,
            float.class, FLOAT,
            double.class, DOUBLE,
            boolean.class,
                    scalar(
                            Schema.Type.BOOLEAN,
                            (value, out) -> out.writeLittleEndian((Boolean) value ? 1 : 0, 1),
                            in -> in.readLittleEndian(1) != 0),
            String.class,
                    scalar(Schema.Type.STRING, (value, out) -> out.writeString((String) value), AvroInput::readString));

    static Codec of(Type type) {
        Codec scalar = SCALARS.get(type);
        if (scalar != null) {
            return scalar;
        }
        if (type instanceof ParameterizedType list && list.getRawType() == List.class) {
            return ArrayCodecs.list(of(list.getActualTypeArguments()[0]));
        }
        Class<?> plain = (Class<?>) type;
        if (plain == short[].class) {
            return ArrayCodecs.shorts(INT.schema);
        } else if (plain == int[].class) {
            return ArrayCodecs.ints(INT.schema);
        } else if (plain == float[].class) {
            return ArrayCodecs.floats(FLOAT.schema);
        } else if (plain.isArray()) {
            return ArrayCodecs.boxed(plain.getComponentType(), of(plain.getComponentType()));
        }
        return plain.isEnum() ? symbols(plain) : RecordCodec.of(plain);
    }

    private static Codec scalar(
            Schema.Type type, BiConsumer<Object, AvroOutput> writer, Function<AvroInput, Object> reader) {
        return new Codec(Schema.create(type), writer, reader);
    }

    private static Codec symbols(Class<?> type) {
        List<Object> values = List.of((Object[]) type.getEnumConstants());
        List<String> names = values.stream().map(Object::toString).toList();
        return new Codec(
                Schema.createEnum(type.getSimpleName(), null, NAMESPACE, names),
                (value, out) -> out.writeLong(values.indexOf(value)),
                in -> values.get(in.readInt()));
    }
}
