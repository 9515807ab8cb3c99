package io.netloom.schemas.avro;

import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A Java type in one version of its Avro schema, with the code that writes and reads it.
 *
 * @param holds whether this version has room for all that a value says
 */
record Codec(
        Schema schema,
        BiConsumer<Object, AvroOutput> writer,
        Function<AvroInput, Object> reader,
        Predicate<Object> holds) {
    static final String NAMESPACE = "io.netloom";

    private static final Map<Class<?>, Codec> SCALARS = Map.of(
            byte[].class,
            scalar(Schema.Type.BYTES, (value, out) -> out.writeBytes((byte[]) value), AvroInput::readBytes),
            short.class,
            scalar(Schema.Type.INT, (value, out) -> out.writeLong((Short) value), AvroInput::readShort),
            int.class,
            scalar(Schema.Type.INT, (value, out) -> out.writeLong((Integer) value), AvroInput::readInt),
            long.class,
            scalar(Schema.Type.LONG, (value, out) -> out.writeLong((Long) value), AvroInput::readLong),
            float.class,
            scalar(Schema.Type.FLOAT, (value, out) -> out.writeFloat((Float) value), AvroInput::readFloat),
            double.class,
            scalar(
                    Schema.Type.DOUBLE,
                    (value, out) -> out.writeLittleEndian(Double.doubleToRawLongBits((Double) value), Double.BYTES),
                    in -> Double.longBitsToDouble(in.readLittleEndian(Double.BYTES))),
            boolean.class,
            scalar(
                    Schema.Type.BOOLEAN,
                    (value, out) -> out.writeLittleEndian((Boolean) value ? 1 : 0, 1),
                    in -> in.readLittleEndian(1) != 0),
            String.class,
            scalar(Schema.Type.STRING, (value, out) -> out.writeString((String) value), AvroInput::readString));

    /** The type as a published schema has it, or with no {@code version}, as it is today. */
    static Codec of(Type type, @Nullable Schema version) {
        if (type instanceof ParameterizedType list && list.getRawType() == List.class) {
            return ArrayCodecs.list(of(list.getActualTypeArguments()[0], itemsOf(version)));
        }
        if (type instanceof Class<?> plain) {
            Codec scalar = SCALARS.get(MethodType.methodType(plain).unwrap().returnType());
            if (scalar != null) {
                return scalar;
            } else if (plain.isArray()) {
                return array(plain.getComponentType(), of(plain.getComponentType(), itemsOf(version)));
            } else if (plain.isEnum()) {
                return symbols(plain, version);
            } else if (plain.isRecord()) {
                return RecordCodec.of(plain, version);
            }
        }
        throw new IllegalArgumentException("an event cannot hold a " + type.getTypeName()
                + ". It takes numbers from short up, booleans, text, enums and records, alone or in a list or array");
    }

    private static @Nullable Schema itemsOf(@Nullable Schema array) {
        return array == null ? null : array.getElementType();
    }

    private static Codec array(Class<?> component, Codec item) {
        if (component == short.class) {
            return ArrayCodecs.shorts(item.schema);
        } else if (component == int.class) {
            return ArrayCodecs.ints(item.schema);
        } else if (component == long.class) {
            return ArrayCodecs.longs(item.schema);
        }
        return component == float.class ? ArrayCodecs.floats(item.schema) : ArrayCodecs.boxed(component, item);
    }

    private static Codec scalar(
            Schema.Type type, BiConsumer<Object, AvroOutput> writer, Function<AvroInput, Object> reader) {
        return new Codec(Schema.create(type), writer, reader, value -> true);
    }

    private static Codec symbols(Class<?> type, @Nullable Schema version) {
        List<Object> values = Arrays.stream((Object[]) type.getEnumConstants())
                .filter(value -> version == null || version.hasEnumSymbol(value.toString()))
                .toList();
        return new Codec(
                Schema.createEnum(
                        type.getSimpleName(),
                        null,
                        NAMESPACE,
                        values.stream().map(Object::toString).toList()),
                (value, out) -> out.writeLong(values.indexOf(value)),
                in -> values.get(in.readInt()),
                values::contains);
    }
}
