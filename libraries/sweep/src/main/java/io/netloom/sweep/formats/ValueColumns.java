package io.netloom.sweep.formats;

import io.netloom.sweep.document.Words;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The columns of a list that count: those of its values, and those that give their units. */
final class ValueColumns {
    /** pandas numbers a name that is repeated. */
    private static final Pattern PLAIN_UNIT = Pattern.compile("units?\\d?");

    private final TextTableFile table;
    private final Listing listing;
    private final Draft draft;
    private final List<String> names;
    private final Map<Integer, String> values;
    private final List<Integer> plainUnits;
    private final List<Integer> namedUnits;

    /** {@code values} gives, by column, the key that its value is read under. */
    ValueColumns(
            TextTableFile table, Listing listing, Map<Integer, String> values, List<Quantity> quantities, Draft draft) {
        this.table = table;
        this.listing = listing;
        this.draft = draft;
        this.values = values;
        names = listing.columns(List.of());
        plainUnits = others().filter(c -> isPlainUnit(names.get(c))).toList();
        namedUnits = others().filter(c -> quantities.stream()
                        .anyMatch(quantity -> quantity.measuredBy(names.get(c)).isPresent()))
                .toList();
        listing.header()
                .ifPresent(header -> values.keySet().stream()
                        .map(names::get)
                        .filter(name -> names.indexOf(name) != names.lastIndexOf(name))
                        .forEach(name -> {
                            throw draft.error(header.line(), "two columns are named " + Words.quote(name));
                        }));
    }

    static boolean isPlainUnit(String folded) {
        return PLAIN_UNIT.matcher(folded).matches();
    }

    boolean hasUnits() {
        return !plainUnits.isEmpty() || !namedUnits.isEmpty();
    }

    void noteIgnored(String advice) {
        listing.header()
                .ifPresent(header -> noteIgnored(
                        others().filter(c -> values.isEmpty() || !(plainUnits.contains(c) || namedUnits.contains(c)))
                                .map(header::cell)
                                .toList(),
                        advice,
                        draft));
    }

    static void noteIgnored(List<String> columns, String advice, Draft draft) {
        if (!columns.isEmpty()) {
            draft.note("ignored " + Words.count(columns.size(), "column") + " ("
                    + columns.stream().limit(5).map(Words::quote).collect(Collectors.joining(", ")) + "); " + advice);
        }
    }

    Attributes of(TableLine row) {
        Attributes attributes = new Attributes(draft, row.line());
        values.forEach((column, key) -> attributes.put(key, table.number(row, column)));
        namedUnits.forEach(column -> attributes.put(names.get(column), row.cell(column)));
        return plainUnits.isEmpty()
                ? attributes
                : attributes.put("unit", plainUnits.stream().map(row::cell).collect(Collectors.joining(", ")));
    }

    private Stream<Integer> others() {
        return IntStream.range(0, names.size())
                .filter(c -> !names.get(c).isEmpty() && !values.containsKey(c))
                .boxed();
    }
}
