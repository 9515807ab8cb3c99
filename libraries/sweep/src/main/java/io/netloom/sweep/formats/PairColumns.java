package io.netloom.sweep.formats;

import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Words;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The columns of a series that has a matrix, or a row of one, on each line.
 *
 * @param values the columns of a line's demands
 * @param pairs the source and target of each demand, through all lines of a matrix
 * @param width of a whole row, with any columns that do not count
 */
record PairColumns(int[] times, int[] values, List<List<String>> pairs, int width, boolean hasHeader) {
    private static final int MOST_LEADING = 2;
    private static final Pattern BETWEEN = Pattern.compile("\\s*(?:[-=]?>|\\u2192|[-_:/|,]|\\sto\\s|\\s)\\s*");
    private static final Pattern COUNTED = Pattern.compile("(\\D*)(\\d{1,9})");

    int linesPerMatrix() {
        return pairs.size() / values.length;
    }

    static boolean namesPairs(TableLine row, Predicate<String> isNode) {
        return row.cells().stream()
                        .filter(name -> pair(name, isNode).isPresent())
                        .count()
                > row.width() / 2;
    }

    /** Empty if the row has values where a header has names. */
    static Optional<PairColumns> ofHeader(
            TableLine header, NodeNumbering numbering, Predicate<String> isNode, Draft draft) {
        IntPredicate isTime = column -> MatrixSeries.namesTime(Attributes.fold(header.cell(column)));
        int[] times = IntStream.range(0, header.width()).filter(isTime).toArray();
        int[] others = IntStream.range(0, header.width())
                .filter(isTime.negate())
                .filter(column -> !header.cell(column).isEmpty())
                .toArray();
        int[] values = Arrays.stream(others)
                .filter(column -> pair(header.cell(column), isNode).isPresent())
                .toArray();
        if (values.length == 0
                && onlyCount(Arrays.stream(others).mapToObj(header::cell).toList())) {
            List<List<String>> pairs = flattened(others.length, numbering, draft)
                    .orElseThrow(() -> misfit(header, others.length, numbering, draft));
            return Optional.of(new PairColumns(times, others, pairs, header.filled(), true));
        }
        if (hasValues(header)) {
            return Optional.empty();
        }
        List<String> rest = Arrays.stream(others)
                .filter(column -> Arrays.binarySearch(values, column) < 0)
                .mapToObj(header::cell)
                .toList();
        for (String name : rest) {
            if (values.length == 0
                    || name.contains(">")
                    || BETWEEN.splitAsStream(name).anyMatch(isNode)) {
                throw draft.error(
                        header.line(),
                        "the column " + Words.quote(name)
                                + " does not name two nodes of the topology. Write a header such as `time,Oslo>Rome,Rome>Oslo`, or none");
            }
        }
        if (values.length == 0) {
            throw misfit(header, 0, numbering, draft);
        }
        ValueColumns.noteIgnored(rest, "a series has a column for the time, and one for each pair", draft);
        Set<List<String>> pairs = new LinkedHashSet<>();
        for (int column : values) {
            if (!pairs.add(pair(header.cell(column), isNode).orElseThrow())) {
                throw draft.error(header.line(), "two columns are named " + Words.quote(header.cell(column)));
            }
        }
        return Optional.of(new PairColumns(times, values, List.copyOf(pairs), header.filled(), true));
    }

    /** Of a file with no header, by the width of its first row. Any times come first. */
    static PairColumns ofValues(TableLine first, NodeNumbering numbering, Draft draft) {
        // Where cells without a value are left empty, those at a row's end count too.
        int width = first.cells().subList(0, first.filled()).stream().skip(1).anyMatch(String::isEmpty)
                ? first.width()
                : first.filled();
        int nodes = numbering.nodes().size();
        if (width == nodes) {
            return new PairColumns(
                    new int[0],
                    IntStream.range(0, width).toArray(),
                    flattened(nodes * nodes, numbering, draft).orElseThrow(),
                    width,
                    false);
        }
        for (int lead = 0; lead <= MOST_LEADING; lead++) {
            Optional<List<List<String>>> pairs = flattened(width - lead, numbering, draft);
            if (pairs.isPresent()) {
                return new PairColumns(
                        IntStream.range(0, lead)
                                .filter(c -> !first.cell(c).isEmpty())
                                .toArray(),
                        IntStream.range(lead, width).toArray(),
                        pairs.get(),
                        width,
                        false);
            }
        }
        throw misfit(first, width, numbering, draft);
    }

    /** The pairs of a matrix of this many values, row after row, with its diagonal or without. */
    private static Optional<List<List<String>>> flattened(int values, NodeNumbering numbering, Draft draft) {
        List<String> ids = numbering.ids();
        long cells = (long) ids.size() * ids.size();
        if (values != cells && (values != cells - ids.size() || ids.size() <= 2)) {
            return Optional.empty();
        }
        draft.note(numbering.note());
        return Optional.of(ids.stream()
                .flatMap(source -> ids.stream()
                        .filter(target -> values == cells || !target.equals(source))
                        .map(target -> List.of(source, target)))
                .toList());
    }

    private static BadInput misfit(TableLine row, int values, NodeNumbering numbering, Draft draft) {
        long nodes = numbering.nodes().size();
        return draft.error(
                row.line(),
                String.format(
                        Locale.ROOT,
                        "this row has %,d values, and a matrix of the topology's %,d nodes has %,d, or %,d without its diagonal. A series has one matrix to a line, matrices one below another, or the header `time,source,target,demand`",
                        values,
                        nodes,
                        nodes * nodes,
                        nodes * nodes - nodes));
    }

    private static boolean hasValues(TableLine row) {
        return row.cells().stream().anyMatch(cell -> Attributes.isMeasure(cell.replace(',', '.')));
    }

    /** As pandas and R name the columns of an array: 0, 1, 2 or V1, V2, V3. */
    private static boolean onlyCount(List<String> names) {
        Matcher first = COUNTED.matcher(names.isEmpty() ? "" : names.get(0));
        return names.size() > 3
                && first.matches()
                && Integer.parseInt(first.group(2)) <= 1
                && IntStream.range(0, names.size())
                        .allMatch(c -> names.get(c).equals(first.group(1) + (Integer.parseInt(first.group(2)) + c)));
    }

    /** Empty unless the name can be cut into two nodes in just one way. */
    private static Optional<List<String>> pair(String name, Predicate<String> isNode) {
        String bare = name.replaceAll("^\\((.*)\\)$", "$1").replace("'", "");
        List<List<String>> ways = BETWEEN.matcher(bare)
                .results()
                .map(cut -> List.of(Draft.id(bare.substring(0, cut.start())), Draft.id(bare.substring(cut.end()))))
                .filter(ends -> ends.stream().allMatch(isNode))
                .toList();
        return ways.size() == 1 ? Optional.of(ways.get(0)) : Optional.empty();
    }
}
