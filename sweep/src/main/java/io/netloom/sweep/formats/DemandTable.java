package io.netloom.sweep.formats;

import io.netloom.sweep.document.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Demands as a list of source, target and value, or as a matrix whose rows are sources, with or without node names. */
final class DemandTable {
    private static final int MOST_TITLE_ROWS = 10;

    private final Table table;
    private final Draft draft;
    private final List<String> ids;
    private final Set<String> nodes = new HashSet<>();

    private DemandTable(String text, Draft draft, List<Draft.Site> sites) {
        this.table = new Table(text, draft);
        this.draft = draft;
        ids = sites.stream().map(Draft.Site::id).toList();
        sites.forEach(site -> nodes.addAll(List.of(Words.fold(site.id()), Words.fold(Draft.id(site.name())))));
    }

    static void parse(String text, Draft draft, List<Draft.Site> sites) {
        draft.setFormat("table");
        new DemandTable(text, draft, sites).read();
    }

    private void read() {
        List<Row> rows = table.rows();
        if (isBareMatrix(rows)) {
            draft.note("the matrix names no nodes, so took its rows and columns in the topology file's order");
            matrix(ids, rows, false);
            return;
        }
        for (int r = 0;
                r < Math.min(rows.size() - 1, MOST_TITLE_ROWS)
                        && !isNode(rows.get(r).cell(0));
                r++) {
            Row header = rows.get(r);
            if (header.width() > 2 && !Attributes.isMeasure(header.cell(0)) && mostlyNodes(header.cells().subList(1, header.width())) && isNode(rows.get(r + 1).cell(0))) {
                matrix(header.cells().subList(1, header.width()), rows.subList(r + 1, rows.size()), true);
                return;
            }
        }
        Row first = rows.get(0);
        List<Row> below = rows.subList(1, rows.size());
        if (first.width() == below.size()
                && first.width() == ids.size()
                && first.cells().stream().allMatch(this::isNode)
                && below.stream().anyMatch(row -> row.width() > 3 || !isNode(row.cell(1)))) {
            matrix(first.cells(), below, below.stream().anyMatch(row -> row.width() > first.width()));
        } else {
            list();
        }
    }

    /** Three rows of three may also be a list, but a list has no zeros all along its diagonal. */
    private boolean isBareMatrix(List<Row> rows) {
        int n = ids.size();
        boolean hollow = IntStream.range(0, rows.size())
                .allMatch(r -> rows.get(r).cell(r).matches("[0.,-]*"));
        return rows.size() == n
                && rows.stream().mapToInt(Row::width).max().orElse(0) == n
                && (hollow || n > 3)
                && rows.stream()
                        .flatMap(row -> row.cells().stream())
                        .allMatch(cell -> Attributes.isNothing(cell) || cell.matches("[-+.\\d].*"));
    }

    private void matrix(List<String> targets, List<Row> rows, boolean named) {
        int skip = named ? 1 : 0;
        for (int r = 0; r < rows.size(); r++) {
            Row row = rows.get(r);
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
        List<String> others = columns.stream().filter(name -> !name.isEmpty()).toList();
        Optional<String> key = Quantity.DEMAND.keyAmong(others);
        if (key.isEmpty() && others.size() > 1) {
            throw draft.error(
                    listing.header().orElseThrow().line(),
                    "cannot tell which column holds the values. Name it `demand`");
        }
        int value = columns.indexOf(key.orElse(others.isEmpty() ? "demand" : others.get(0)));
        boolean equal = value < 0
                || (listing.header().isEmpty() && listing.rows().stream().allMatch(row -> row.width() <= 2));
        if (equal) {
            draft.note("has no column of values, so gave "
                    + Words.count(listing.rows().size(), "demand") + " the same weight");
        }
        for (Row row : listing.rows()) {
            listing.check(row, columns.size(), draft);
            add(row.cell(listing.source()), row.cell(listing.target()), equal ? "1" : table.number(row, value), row);
        }
    }

    private void add(String source, String target, String value, Row row) {
        draft.addDemand(source, target, new Attributes(draft, row.line()).put("demand", value));
    }

    private boolean mostlyNodes(List<String> cells) {
        return 2 * cells.stream().filter(this::isNode).count() > cells.size();
    }

    private boolean isNode(String cell) {
        return nodes.contains(Words.fold(Draft.id(cell)));
    }
}
