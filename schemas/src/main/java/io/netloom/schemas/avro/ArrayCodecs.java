package io.netloom.schemas.avro;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.apache.avro.Schema;

/** Avro arrays. The kinds that fill a step event go straight from and to primitive arrays. */
final class ArrayCodecs {
    private ArrayCodecs() {}

    /** Reads items into an array, from an index to its end. */
    private interface Filler<A> {
        void fill(AvroInput in, A array, int from);
    }

    static Codec shorts(Schema item) {
        return array(
                item, short[].class, short[]::new, (values, out) -> out.writeShorts(values), AvroInput::readShorts);
    }

    static Codec ints(Schema item) {
        return array(
                item,
                int[].class,
                int[]::new,
                (values, out) -> {
                    for (int value : values) {
                        out.writeLong(value);
                    }
                },
                (in, values, from) -> {
                    for (int i = from; i < values.length; i++) {
                        values[i] = in.readInt();
                    }
                });
    }

    static Codec longs(Schema item) {
        return array(
                item,
                long[].class,
                long[]::new,
                (values, out) -> {
                    for (long value : values) {
                        out.writeLong(value);
                    }
                },
                (in, values, from) -> {
                    for (int i = from; i < values.length; i++) {
                        values[i] = in.readLong();
                    }
                });
    }

    static Codec floats(Schema item) {
        return array(
                item,
                float[].class,
                float[]::new,
                (values, out) -> {
                    for (float value : values) {
                        out.writeFloat(value);
                    }
                },
                (in, values, from) -> {
                    for (int i = from; i < values.length; i++) {
                        values[i] = in.readFloat();
                    }
                });
    }

    static Codec boxed(Class<?> component, Codec item) {
        Codec array = array(
                item.schema(),
                Object.class,
                length -> Array.newInstance(component, length),
                (values, out) -> {
                    for (int i = 0; i < Array.getLength(values); i++) {
                        item.writer().accept(Array.get(values, i), out);
                    }
                },
                (in, values, from) -> {
                    for (int i = from; i < Array.getLength(values); i++) {
                        Array.set(values, i, item.reader().apply(in));
                    }
                });
        return component.isPrimitive()
                ? array
                : new Codec(
                        array.schema(),
                        array.writer(),
                        array.reader(),
                        values -> Arrays.stream((Object[]) values).allMatch(item.holds()));
    }

    static Codec list(Codec item) {
        Codec array = boxed(Object.class, item);
        return new Codec(
                array.schema(),
                (list, out) -> array.writer().accept(((List<?>) list).toArray(), out),
                in -> List.of((Object[]) array.reader().apply(in)),
                list -> ((List<?>) list).stream().allMatch(item.holds()));
    }

    /** Writes one block, and reads any number of them, as other Avro writers may send several. */
    private static <A> Codec array(
            Schema item, Class<A> type, IntFunction<A> create, BiConsumer<A, AvroOutput> items, Filler<A> filler) {
        return new Codec(
                Schema.createArray(item),
                (values, out) -> {
                    int length = Array.getLength(values);
                    if (length > 0) {
                        out.writeLong(length);
                        items.accept(type.cast(values), out);
                    }
                    out.writeLong(0);
                },
                in -> {
                    int length = in.readBlockLength();
                    A values = create.apply(length);
                    filler.fill(in, values, 0);
                    for (int more = length == 0 ? 0 : in.readBlockLength(); more > 0; more = in.readBlockLength()) {
                        A longer = create.apply(length + more);
                        System.arraycopy(values, 0, longer, 0, length);
                        filler.fill(in, longer, length);
                        values = longer;
                        length += more;
                    }
                    return values;
                },
                values -> true);
    }
}
