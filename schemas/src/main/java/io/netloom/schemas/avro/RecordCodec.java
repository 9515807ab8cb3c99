package io.netloom.schemas.avro;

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
 * union with a default of null, which makes it the way to add a field that earlier events lack.
 */
final class RecordCodec {
    private static final Pattern CAPITAL = Pattern.compile("[A-Z]");

    private record Field(MethodHandle getter, Codec codec, boolean nullable) {}

    private final Field[] fields;
    private final MethodHandle constructor;

    private RecordCodec(Field[] fields, MethodHandle constructor) {
        this.fields = fields;
        this.constructor = constructor;
    }

    static Codec of(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        var fields = new Field[components.length];
        var types = new Class<?>[components.length];
        List<Schema.Field> avroFields = new ArrayList<>();
        try {
            MethodHandles.Lookup lookup = MethodHandles.publicLookup();
            for (int i = 0; i < components.length; i++) {
                RecordComponent component = components[i];
                types[i] = component.getType();
                fields[i] = new Field(
                        lookup.unreflect(component.getAccessor()).asType(MethodType.genericMethodType(1)),
                        Codec.of(component.getGenericType()),
                        component.getAnnotatedType().isAnnotationPresent(Nullable.class));
                avroFields.add(avroField(component.getName(), fields[i]));
            }
            var codec = new RecordCodec(
                    fields,
                    lookup.unreflectConstructor(type.getConstructor(types))
                            .asType(MethodType.genericMethodType(types.length))
                            .asSpreader(Object[].class, types.length));
            Schema schema = Schema.createRecord(type.getSimpleName(), null, Codec.NAMESPACE, false, avroFields);
            return new Codec(schema, codec::write, codec::read);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(type + " is not a public record", e);
        }
    }

    private static Schema.Field avroField(String component, Field field) {
        String name = CAPITAL.matcher(component).replaceAll("_$0").toLowerCase(Locale.ROOT);
        Schema schema = field.codec.schema();
        return field.nullable
                ? new Schema.Field(
                        name,
                        Schema.createUnion(Schema.create(Schema.Type.NULL), schema),
                        null,
                        Schema.Field.NULL_DEFAULT_VALUE)
                : new Schema.Field(name, schema);
    }

    private void write(Object record, AvroOutput out) {
        for (Field field : fields) {
            Object value;
            try {
                value = (Object) field.getter.invokeExact(record);
            } catch (Throwable e) {
                throw unchecked(e);
            }
            if (field.nullable) {
                out.writeLong(value == null ? 0 : 1);
                if (value == null) {
                    continue;
                }
            }
            field.codec.writer().accept(value, out);
        }
    }

    private Object read(AvroInput in) {
        var values = new Object[fields.length];
        for (int i = 0; i < fields.length; i++) {
            if (!fields[i].nullable || in.readLong() != 0) {
                values[i] = fields[i].codec.reader().apply(in);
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
