package io.netloom.sweep.key;

import io.netloom.sweep.document.Names;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/** The rules that lists, names and counts in a sweep follow. */
public final class Choices {
    private Choices() {}

    /** Reads a list that has at least one value and none twice. An item may stand for several values. */
    public static <T> List<T> distinct(Node list, Function<Node, List<T>> read) {
        Set<T> values = new LinkedHashSet<>();
        for (Node item : some(list)) {
            for (T value : read.apply(item)) {
                if (!values.add(value)) {
                    throw item.error(Words.quote(value.toString()) + " is listed twice");
                }
            }
        }
        return List.copyOf(values);
    }

    public static List<String> names(Node list, Collection<String> allowed) {
        return distinct(list, item -> List.of(item.oneOf(allowed)));
    }

    public static List<Node> some(Node list) {
        if (list.asList().isEmpty()) {
            throw list.error("needs at least one value");
        }
        return list.asList();
    }

    /** Adds a name of the user's own to {@code taken}, which holds folded names. */
    public static String define(String name, Node where, Set<String> taken) {
        if (!taken.add(Words.fold(Names.check(name, where)))) {
            throw where.error(
                    "the name " + Words.quote(name)
                            + " is taken. Names must differ from each other and from built-in ones by more than case, '-' or '_'");
        }
        return name;
    }

    /** Refuses a {@code value} above {@code limit}; {@code what} is a clause with {@code %s} for the value. */
    public static void atMost(Node where, String what, long value, long limit) {
        atMost(where, what, value, limit, "");
    }

    public static void atMost(Node where, String what, long value, long limit, String advice) {
        if (value > limit) {
            throw where.error(what.replace("%s", String.format(Locale.ROOT, "%,d", value))
                    + String.format(Locale.ROOT, "; the limit is %,d", limit)
                    + (advice.isEmpty() ? "" : ". " + advice));
        }
    }
}
