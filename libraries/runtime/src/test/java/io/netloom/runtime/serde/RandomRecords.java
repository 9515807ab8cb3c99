package io.netloom.runtime.serde;

import io.netloom.schemas.avro.EventCatalogue;
import io.netloom.schemas.control.Attempt;
import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Seeded events of every type, with values of every size. */
final class RandomRecords {
    private RandomRecords() {}

    static Stream<Class<?>> types() {
        return EventCatalogue.records().stream();
    }

    static Object of(Type type, Random random) throws ReflectiveOperationException {
        if (type instanceof ParameterizedType list) {
            List<Object> items = new ArrayList<>();
            for (int i = random.nextInt(3); i > 0; i--) {
                items.add(of(list.getActualTypeArguments()[0], random));
            }
            return items;
        }
        Class<?> plain = (Class<?>) type;
        if (plain == byte[].class) {
            var bytes = new byte[random.nextInt(200)];
            random.nextBytes(bytes);
            return bytes;
        }
        if (plain.isArray()) {
            Object array = Array.newInstance(plain.getComponentType(), random.nextInt(200));
            for (int i = 0; i < Array.getLength(array); i++) {
                Array.set(array, i, of(plain.getComponentType(), random));
            }
            return array;
        }
        if (plain.isEnum()) {
            return plain.getEnumConstants()[random.nextInt(plain.getEnumConstants().length)];
        }
        if (plain == Attempt.class) {
            return new Attempt(1, "a", 2, 3, 1L << 40, 4, 5, random.nextLong());
        }
        return plain.isRecord() ? record(plain, random) : scalar(plain, random);
    }

    private static Object record(Class<?> type, Random random) throws ReflectiveOperationException {
        List<Object> values = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            boolean absent = component.getAnnotatedType().isAnnotationPresent(Nullable.class) && random.nextBoolean();
            values.add(absent ? null : of(component.getGenericType(), random));
        }
        return type.getConstructor(Arrays.stream(type.getRecordComponents())
                        .map(RecordComponent::getType)
                        .toArray(Class<?>[]::new))
                .newInstance(values.toArray());
    }

    private static Object scalar(Class<?> type, Random random) {
        return switch (type.getSimpleName()) {
            case "short" -> (short) ((short) random.nextInt() >> random.nextInt(16));
            case "int", "Integer" -> random.nextInt() >> random.nextInt(32);
            case "long" -> random.nextLong() >> random.nextInt(64);
            case "float" -> random.nextInt(9) == 0 ? Float.NaN : (float) random.nextGaussian();
            case "double", "Double" -> random.nextGaussian();
            case "boolean" -> random.nextBoolean();
            default -> "é" + random.nextInt();
        };
    }
}
