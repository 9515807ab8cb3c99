package io.netloom.sweep.formats;

import io.netloom.sweep.document.Words;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table with a row for each pair of nodes.
 *
 * @param header its row of column names, if it has one
 * @param named whether those say which columns hold the nodes
 */
record Listing(Optional<TableLine> header, boolean named, int source, int target, List<TableLine> rows) {
    static final int MOST_TITLE_ROWS = 10;
    private static final Pattern SOURCE = ends("source|src|from|origin|orig|start|tail|ingress|aend|u|s|a|i|1");
    private static final Pattern TARGET =
            ends("target|tgt|dst|dest|destination|to|sink|end|head|egress|bend|zend|v|t|d|b|z|j|2");

    /** Ways to cut a header that is separated otherwise than its rows. A unit in brackets stays with its name. */
    private static final List<Pattern> HEADER_SEPARATORS = Stream.of(
                    "\\s*+[\\t,;|]\\s*+", "\\s{2,}+", "\\s++(?![(\\[])")
            .map(Pattern::compile)
            .toList();

    static Listing of(TextTableFile table, Draft draft) {
        List<TableLine> rows = table.rows();
        for (int r = 0; r < Math.min(rows.size(), MOST_TITLE_ROWS); r++) {
            Optional<Listing> named = headed(rows.get(r), rows.subList(r + 1, rows.size()));
            if (named.isPresent() && named.get().standsAlone(rows.subList(0, r))) {
                if (r > 0) {
                    draft.note("skipped " + Words.count(r, "row") + " above the header");
                }
                return named.get();
            }
        }
        TableLine first = rows.get(0);
        Listing headed = new Listing(Optional.of(first), false, 0, 1, rows.subList(1, rows.size()));
        if (rows.size() > 2
                && first.width() > 1
                && first.cells().stream().noneMatch(Attributes::isMeasure)
                && headed.standsAlone(List.of())) {
            List<String> names = List.of(Attributes.fold(first.cell(0)), Attributes.fold(first.cell(1)));
            if (Arrays.stream(Quantity.values())
                    .anyMatch(quantity -> quantity.keyAmong(names).isPresent())) {
                throw draft.error(
                        first.line(), "the header " + first.quoted() + " needs the columns `source` and `target`");
            }
            draft.note("took " + first.quoted() + " for a header, and its first two columns for source and target");
            return headed;
        }
        return table.comment()
                .flatMap(comment -> headed(comment, rows))
                .orElse(new Listing(Optional.empty(), false, 0, 1, rows));
    }

    Listing withRows(List<TableLine> others) {
        return new Listing(header, named, source, target, others);
    }

    /** Whether {@code row} names a source and a target column in words that are not nodes. */
    static boolean isHeader(TableLine row, Predicate<String> isNode) {
        return naming(row, List.of())
                .filter(found -> !isNode.test(row.cell(found.source())) && !isNode.test(row.cell(found.target())))
                .isPresent();
    }

    /** The folded name of each column: the header's, or else {@code usual} after the two nodes. */
    List<String> columns(List<String> usual) {
        return header.map(row -> IntStream.range(0, row.width())
                        .mapToObj(c -> c == source || c == target ? "" : Attributes.fold(row.cell(c)))
                        .toList())
                .orElseGet(
                        () -> Stream.concat(Stream.of("", ""), usual.stream()).toList());
    }

    Draft.Ends endsOf(TableLine row) {
        return new Draft.Ends(Draft.id(row.cell(source)), Draft.id(row.cell(target)), row.line());
    }

    /** Refuses a row that lacks a node or has more cells than there are columns. */
    void check(TableLine row, int columns, Draft draft) {
        if (row.cell(source).isEmpty()
                || row.cell(target).isEmpty()
                || (row.cell(source) + row.cell(target)).contains("\n")) {
            throw draft.error(row.line(), "expected a source and a target node, found " + row.quoted());
        }
        if (row.width() > columns) {
            throw draft.error(
                    row.line(),
                    "this row has " + row.width() + " cells, but "
                            + (header.isPresent()
                                    ? "the header has " + columns + ". Quote a value that holds the separator"
                                    : "at most " + columns + " can be read without a header such as `source,target`"));
        }
    }

    /** A header of one cell counts if it can be cut into as many names as the rows have cells. */
    private static Optional<Listing> headed(TableLine header, List<TableLine> below) {
        if (header.width() > 1) {
            return naming(header, below);
        }
        List<TableLine> rows = TableLine.unindented(below);
        int width = rows.stream().mapToInt(TableLine::width).max().orElse(0);
        return HEADER_SEPARATORS.stream()
                .map(separator -> new TableLine(header.line(), List.of(separator.split(header.cell(0)))))
                .filter(cut -> cut.width() == width)
                .flatMap(cut -> naming(cut, rows).stream())
                .findFirst();
    }

    private static Optional<Listing> naming(TableLine header, List<TableLine> below) {
        int source = column(header, SOURCE);
        int target = column(header, TARGET);
        if (source < 0 || target < 0 || header.cells().stream().anyMatch(Attributes::isMeasure)) {
            return Optional.empty();
        }
        // Files that were joined repeat their header. One that is only `a b` may as well be a link.
        boolean wordy = header.cell(source).length() > 1 && header.width() > 1;
        return Optional.of(new Listing(
                Optional.of(header),
                true,
                source,
                target,
                below.stream()
                        .filter(row -> !wordy || !row.cells().equals(header.cells()))
                        .toList()));
    }

    /** Nodes may be named {@code a} and {@code b}, so a header and its titles count only if none of their words is a node below. */
    private boolean standsAlone(List<TableLine> titles) {
        Set<String> words = Stream.concat(titles.stream(), header.stream())
                .flatMap(row -> Stream.of(row.cell(source), row.cell(target)))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toSet());
        return (!rows.isEmpty() || header.orElseThrow().cell(source).length() > 1)
                && rows.stream().noneMatch(row -> words.contains(row.cell(source)) || words.contains(row.cell(target)));
    }

    private static int column(TableLine header, Pattern names) {
        return IntStream.range(0, header.width())
                .filter(c -> header.cell(c).chars().anyMatch(Character::isLetter))
                .filter(c -> names.matcher(Attributes.fold(header.cell(c))).matches())
                .boxed()
                .min(Comparator.comparing(c -> header.cell(c).length() == 1))
                .orElse(-1);
    }

    private static Pattern ends(String names) {
        String thing = "(node|router|switch|site|city|host|vertex|edge)?";
        return Pattern.compile("n?" + thing + "(" + names + ")" + thing + "(id|name)?");
    }
}
