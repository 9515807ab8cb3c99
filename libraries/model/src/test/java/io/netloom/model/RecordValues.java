package io.netloom.model;

import io.netloom.schemas.telemetry.StepEvent;
import io.netloom.schemas.telemetry.Telemetry;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.zip.CRC32;

/** Walks over every value in a record, however deeply it is nested. What is null is no value. */
public final class RecordValues {
    private static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            return type.getRecordComponents();
        }
    };

    private RecordValues() {}

    public static void walk(String column, Object value, BiConsumer<String, Object> visitor) {
        if (value == null) {
            return;
        }
        if (value instanceof Record) {
            for (RecordComponent component : COMPONENTS.get(value.getClass())) {
                walk(component.getName(), read(component, value), visitor);
            }
        } else if (value instanceof List<?> list) {
            walk(column, list.toArray(), visitor);
        } else if (value.getClass().isArray()) {
            visitor.accept(column + ".length", Array.getLength(value));
            for (int i = 0; i < Array.getLength(value); i++) {
                walk(column, Array.get(value, i), visitor);
            }
        } else {
            visitor.accept(column, value);
        }
    }

    /** A checksum of every bit of every value. */
    public static String checksum(Object value) {
        CRC32 crc = new CRC32();
        walk("", value, (column, leaf) -> {
            if (leaf instanceof Number number) {
                int bits = leaf instanceof Float real ? Float.floatToRawIntBits(real) : number.intValue();
                for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                    crc.update(bits >>> shift);
                }
            } else {
                crc.update(leaf.toString().getBytes(StandardCharsets.UTF_8));
            }
        });
        return Long.toHexString(crc.getValue());
    }

    /** A step with arrays of its own, since an engine fills the same ones again at its next step. */
    static Telemetry copy(StepEvent step) {
        return (Telemetry) copyOf(step);
    }

    private static Object copyOf(Object value) {
        if (value == null) {
            return null;
        }
        Class<?> type = value.getClass();
        if (type.isArray()) {
            int length = Array.getLength(value);
            Object copy = Array.newInstance(type.getComponentType(), length);
            System.arraycopy(value, 0, copy, 0, length);
            return copy;
        }
        if (!type.isRecord()) {
            return value;
        }
        List<RecordComponent> components = List.of(COMPONENTS.get(type));
        try {
            return type.getConstructor(
                            components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(components.stream()
                            .map(component -> copyOf(read(component, value)))
                            .toArray());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(type.getName(), e);
        }
    }

    private static Object read(RecordComponent component, Object record) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(component.getName(), e);
        }
    }
}
