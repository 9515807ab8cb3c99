package io.netloom.sweep.formats;

import static io.netloom.sweep.formats.Notation.isNumeric;

import io.netloom.sweep.document.Words;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Demands as a list of source, target and value, or as a matrix whose rows are sources, with or without node names. */
final class DemandTable {

    private final TextTableFile table;
    private final Draft draft;
    private final NodeNumbering numbering;
    private final List<String> ids;
    private final Predicate<String> isNode;

    private DemandTable(String text, Draft draft, List<Draft.ListedNode> sites) {
        this.table = new TextTableFile(text, draft);
        this.draft = draft;
        numbering = NodeNumbering.of(sites, draft.reading());
        ids = numbering.ids();
        isNode = namesOneOf(sites);
    }

    static Predicate<String> namesOneOf(List<Draft.ListedNode> sites) {
        Set<String> nodes = new HashSet<>();
        sites.forEach(site -> nodes.addAll(List.of(Words.fold(site.id()), Words.fold(Draft.id(site.name())))));
        return cell -> nodes.contains(Words.fold(Draft.id(cell)));
    }

    static void parse(String text, Draft draft, List<Draft.ListedNode> sites) {
        draft.setFormat("list");
        new DemandTable(text, draft, sites).read();
    }

    private void read() {
        List<TableLine> rows = table.rows();
        Optional<List<TableLine>> bare = isBareMatrix(rows) ? Optional.of(rows) : unflattened(rows);
        if (bare.isPresent()) {
            draft.note(numbering.note());
            matrix(ids, bare.get(), false);
            return;
        }
        if (rows.stream().limit(Listing.MOST_TITLE_ROWS).noneMatch(row -> Listing.isHeader(row, isNode))) {
            MatrixSeries.refuseRows(rows, ids.size(), draft);
        }
        for (int r = 0;
                r < Math.min(rows.size() - 1, Listing.MOST_TITLE_ROWS) && !Listing.isHeader(rows.get(r), isNode);
                r++) {
            OptionalInt labels = labelColumn(rows.get(r), rows.get(r + 1));
            if (labels.isPresent()) {
                labelledMatrix(rows.get(r), labels.getAsInt(), rows.subList(r + 1, rows.size()));
                return;
            }
        }
        TableLine first = rows.get(0);
        List<TableLine> below = rows.subList(1, rows.size());
        if (first.width() == below.size()
                && first.width() == ids.size()
                && first.cells().stream().allMatch(isNode)
                && below.stream().anyMatch(row -> row.width() > 3 || !isNode.test(row.cell(1)))) {
            matrix(first.cells(), below, below.stream().anyMatch(row -> row.width() > first.width()));
        } else {
            list();
        }
    }

    /** Three rows of three may also be a list, but a list has no zeros all along its diagonal. */
    private boolean isBareMatrix(List<TableLine> rows) {
        int n = ids.size();
        boolean hollow = IntStream.range(0, rows.size())
                .allMatch(r -> rows.get(r).cell(r).matches("[0.,-]*"));
        return rows.size() == n
                && rows.stream().mapToInt(TableLine::width).max().orElse(0) == n
                && (hollow || n > 3)
                && rows.stream().flatMap(row -> row.cells().stream()).allMatch(DemandTable::isValue);
    }

    /** A matrix whose rows follow each other on one line, or down one column. */
    private Optional<List<TableLine>> unflattened(List<TableLine> rows) {
        int n = ids.size();
        List<String> cells = rows.size() == 1 || rows.stream().allMatch(row -> row.width() == 1)
                ? rows.stream().flatMap(row -> row.cells().stream()).toList()
                : List.of();
        if (cells.isEmpty() || cells.size() != (long) n * n || !cells.stream().allMatch(DemandTable::isValue)) {
            return Optional.empty();
        }
        return Optional.of(IntStream.range(0, n)
                .mapToObj(r -> new TableLine(rows.get(r * n % rows.size()).line(), cells.subList(r * n, r * n + n)))
                .toList());
    }

    /** The column of a matrix that names its rows, if {@code header} heads one: a node stands there, under no node. */
    private OptionalInt labelColumn(TableLine header, TableLine below) {
        long named = header.cells().stream().filter(isNode).count();
        if (named < 2 || 2 * named < header.width()) {
            return OptionalInt.empty();
        }
        return IntStream.range(0, below.width())
                .filter(c -> !isNode.test(header.cell(c)) && !isNumeric(header.cell(c)) && isNode.test(below.cell(c)))
                .filter(c -> c == 0 || !isNumeric(below.cell(c)))
                .findFirst();
    }

    /** Moves the labels to the front, and leaves out columns of remarks. */
    private void labelledMatrix(TableLine header, int labels, List<TableLine> rows) {
        int width = rows.stream().mapToInt(TableLine::width).reduce(header.width(), Math::max);
        int[] targets = IntStream.range(0, width)
                .filter(c -> c != labels
                        && (isNode.test(header.cell(c)) || rows.stream().anyMatch(row -> isNumeric(row.cell(c)))))
                .toArray();
        ValueColumns.noteIgnored(
                IntStream.range(0, width)
                        .filter(c -> c != labels && Arrays.binarySearch(targets, c) < 0)
                        .mapToObj(header::cell)
                        .filter(name -> !name.isEmpty())
                        .toList(),
                "a matrix has a column for each node",
                draft);
        List<TableLine> arranged = rows.stream()
                .map(row -> new TableLine(
                        row.line(),
                        IntStream.concat(
                                        IntStream.of(labels),
                                        Arrays.stream(targets).filter(c -> c < row.width()))
                                .mapToObj(row::cell)
                                .toList()))
                .toList();
        matrix(Arrays.stream(targets).mapToObj(header::cell).toList(), arranged, true);
    }

    private void matrix(List<String> targets, List<TableLine> rows, boolean named) {
        draft.setFormat("matrix");
        int skip = named ? 1 : 0;
        for (int r = 0; r < rows.size(); r++) {
            TableLine row = rows.get(r);
            if (row.width() > targets.size() + skip) {
                throw draft.error(
                        row.line(),
                        "this row has " + (row.width() - skip) + " values, but the matrix has " + targets.size()
                                + " columns");
            }
            if (table.isPlainColumns() && row.width() < targets.size() + skip) {
                throw draft.error(
                        row.line(),
                        "this row has " + (row.width() - skip) + " of " + targets.size()
                                + " values. Write 0 for no demand");
            }
            for (int c = 0; c + skip < row.width(); c++) {
                add(named ? row.cell(0) : targets.get(r), targets.get(c), table.number(row, c + skip), row);
            }
        }
    }

    private void list() {
        Listing listing = Listing.of(table, draft);
        List<String> columns = listing.columns(List.of("demand"));
        if (draft.reading() == ReadingRules.CURRENT) {
            MatrixSeries.refuseTimes(listing, columns, draft);
        }
        int value = valueColumn(listing, columns, draft);
        boolean equal = value < 0
                || (listing.header().isEmpty() && listing.rows().stream().allMatch(row -> row.width() <= 2));
        if (equal) {
            draft.note("has no column of values, so gave "
                    + Words.count(listing.rows().size(), "demand") + " the same weight");
        }
        var values = new ValueColumns(
                table,
                listing,
                equal ? Map.of() : Map.of(value, keyOf(listing, value)),
                List.of(Quantity.DEMAND),
                draft);
        values.noteIgnored("only the demand and its unit count");
        for (TableLine row : listing.rows()) {
            listing.check(row, columns.size(), draft);
            Attributes demand = equal ? new Attributes(draft, row.line()).put("demand", "1") : values.of(row);
            draft.addDemand(row.cell(listing.source()), row.cell(listing.target()), demand);
        }
    }

    /** Its place among the folded {@code columns}, or -1 if there is none. */
    static int valueColumn(Listing listing, List<String> columns, Draft draft) {
        List<String> named = columns.stream().filter(name -> !name.isEmpty()).toList();
        List<String> others = named.stream()
                .filter(name -> named.size() == 1 || !ValueColumns.isPlainUnit(name))
                .toList();
        Optional<String> key = Quantity.DEMAND.keyAmong(others);
        if (key.isEmpty() && others.size() > 1) {
            throw draft.error(
                    listing.header().orElseThrow().line(),
                    "cannot tell which column holds the values. Name it `demand`");
        }
        return columns.indexOf(key.orElse(others.isEmpty() ? "demand" : others.get(0)));
    }

    /** The only column of values may have any name, and that may be its unit, as {@code Mbps} is. */
    static String keyOf(Listing listing, int column) {
        String name = listing.header().map(header -> header.cell(column)).orElse("");
        return Stream.of(name, "demand " + name)
                .filter(key ->
                        Quantity.DEMAND.keyAmong(List.of(Attributes.fold(key))).isPresent())
                .findFirst()
                .orElse("demand");
    }

    private void add(String source, String target, String value, TableLine row) {
        draft.addDemand(source, target, new Attributes(draft, row.line()).put("demand", value));
    }

    private static boolean isValue(String cell) {
        return Attributes.isNothing(cell) || isNumeric(cell);
    }
}
