package io.netloom.schemas.avro;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A Java record as an Avro record whose fields are its components in snake case. A {@code @Nullable} component is a
 * union with a default of null. An earlier version of the schema may lack it, and then holds only null there.
 */
final class RecordCodec {
    private static final Pattern CAPITAL = Pattern.compile("[A-Z]");

    /** With no {@code codec}, this version of the schema lacks the component. */
    private record BoundComponent(
            String name, MethodHandle getter, @Nullable Codec codec, boolean nullable) {
        @Nullable
        Object of(Object record) {
            try {
                return (Object) getter.invokeExact(record);
            } catch (Throwable e) {
                throw unchecked(e);
            }
        }
    }

    private final BoundComponent[] components;
    private final MethodHandle constructor;

    private RecordCodec(Class<?> type, @Nullable Schema version) throws ReflectiveOperationException {
        RecordComponent[] declared = type.getRecordComponents();
        var types = new Class<?>[declared.length];
        components = new BoundComponent[declared.length];
        for (int i = 0; i < declared.length; i++) {
            types[i] = declared[i].getType();
            components[i] = bind(declared[i], version);
        }
        constructor = MethodHandles.publicLookup()
                .unreflectConstructor(type.getConstructor(types))
                .asType(MethodType.genericMethodType(types.length))
                .asSpreader(Object[].class, types.length);
    }

    static Codec of(Class<?> type, @Nullable Schema version) {
        try {
            var codec = new RecordCodec(type, version);
            Schema schema = Schema.createRecord(type.getSimpleName(), null, Codec.NAMESPACE, false, codec.avroFields());
            return new Codec(schema, codec::write, codec::read, codec::holds);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(type + " is not a public record", e);
        }
    }

    private static BoundComponent bind(RecordComponent component, @Nullable Schema version)
            throws IllegalAccessException {
        String name = CAPITAL.matcher(component.getName()).replaceAll("_$0").toLowerCase(Locale.ROOT);
        MethodHandle getter =
                MethodHandles.publicLookup().unreflect(component.getAccessor()).asType(MethodType.genericMethodType(1));
        boolean nullable = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
        Schema.Field published = version == null ? null : version.getField(name);
        if (version != null && published == null && nullable) {
            return new BoundComponent(name, getter, null, true);
        }
        Schema part = published == null ? null : published.schema();
        Codec codec = Codec.of(
                component.getGenericType(),
                part != null && part.isUnion() ? part.getTypes().get(1) : part);
        return new BoundComponent(name, getter, codec, nullable);
    }

    private List<Schema.Field> avroFields() {
        List<Schema.Field> fields = new ArrayList<>();
        for (BoundComponent component : components) {
            Codec codec = component.codec;
            if (codec != null && component.nullable) {
                Schema union = Schema.createUnion(Schema.create(Schema.Type.NULL), codec.schema());
                fields.add(new Schema.Field(component.name, union, null, Schema.Field.NULL_DEFAULT_VALUE));
            } else if (codec != null) {
                fields.add(new Schema.Field(component.name, codec.schema()));
            }
        }
        return fields;
    }

    private boolean holds(Object record) {
        for (BoundComponent component : components) {
            Object value = component.of(record);
            if (value != null
                    && (component.codec == null || !component.codec.holds().test(value))) {
                return false;
            }
        }
        return true;
    }

    private void write(Object record, AvroOutput out) {
        for (BoundComponent component : components) {
            if (component.codec == null) {
                continue;
            }
            Object value = component.of(record);
            if (component.nullable) {
                out.writeLong(value == null ? 0 : 1);
            }
            if (value != null || !component.nullable) {
                component.codec.writer().accept(requireNonNull(value, component.name), out);
            }
        }
    }

    private Object read(AvroInput in) {
        var values = new Object[components.length];
        for (int i = 0; i < components.length; i++) {
            Codec codec = components[i].codec;
            if (codec != null && (!components[i].nullable || in.readLong() != 0)) {
                values[i] = codec.reader().apply(in);
            }
        }
        try {
            return (Object) constructor.invokeExact(values);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** A record's accessors and constructor throw nothing checked. */
    private static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return (RuntimeException) thrown;
    }
}
