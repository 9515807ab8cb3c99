package io.netloom.sweep.formats;

import io.netloom.sweep.document.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file of paths, each with its share of its pair's packets. {@code file} places a message in it. */
public record PathTable(Draft file, List<WrittenPath> rows) {
    private static final Pattern PATH = Pattern.compile("(path|route|nodes|tunnel|lsp)s?");
    private static final Pattern SHARE =
            Pattern.compile("(path|split|splitting)?(share|fraction|ratio|split|weight)s?");
    private static final Pattern ARROW = Pattern.compile("\\s*+(?:[-=]?>|\\u2192)\\s*+");
    private static final Pattern BLANKS = Pattern.compile("\\s++");

    /** {@code share} is NaN if the file has no column of shares. */
    public record WrittenPath(List<String> nodes, double share, int line) {
        public String quoted() {
            return Words.quote(String.join(" > ", nodes));
        }
    }

    /** Where the two are in a row. With blanks between cells, the path takes up all cells that the others leave. */
    private record PathColumns(int path, int share, int width) {}

    public static PathTable parse(String text, String source) {
        Draft draft = new Draft(source, ReadingRules.CURRENT);
        TextTableFile table = Formats.table(text, Separator::ofPaths, draft);
        Optional<TableLine> header = Stream.concat(
                        table.rows().stream().limit(Listing.MOST_TITLE_ROWS), table.comment().stream())
                .filter(row -> find(row, PATH) >= 0 && row.cells().stream().noneMatch(Notation::isNumeric))
                .filter(row -> row.width() == 1
                        || find(row, SHARE) >= 0
                        || row.equals(table.rows().get(0)))
                .findFirst();
        PathColumns columns = header.map(row -> columns(row, draft)).orElse(new PathColumns(0, 1, 2));
        List<WrittenPath> rows = table.rows().stream()
                .skip(header.map(table.rows()::indexOf).orElse(-1) + 1L)
                .filter(row -> header.filter(names -> names.cells().equals(row.cells()))
                        .isEmpty())
                .map(row -> path(row, columns, table, draft))
                .toList();
        if (rows.isEmpty()) {
            throw draft.error("has no path below its header");
        }
        return new PathTable(draft, rows);
    }

    private static PathColumns columns(TableLine header, Draft draft) {
        int share = find(header, SHARE);
        if (share < 0 && header.cells().stream().filter(name -> !name.isEmpty()).count() > 1) {
            throw draft.error(
                    header.line(),
                    "cannot tell which column of " + header.quoted() + " holds the shares. Name it `share`");
        }
        return new PathColumns(find(header, PATH), share, header.width());
    }

    private static int find(TableLine header, Pattern name) {
        return IntStream.range(0, header.width())
                .filter(c -> name.matcher(Attributes.fold(header.cell(c))).matches())
                .findFirst()
                .orElse(-1);
    }

    private static WrittenPath path(TableLine row, PathColumns columns, TextTableFile table, Draft draft) {
        int spill = row.width() - columns.width();
        if (row.cell(columns.path()).isEmpty()
                || (spill < 0
                        && row.cell(columns.share() < 0 ? columns.path() : columns.share())
                                .isEmpty())
                || (spill > 0 && !table.isPlainColumns() && table.separator() != '\t')) {
            throw row.unlike("path,share` as in `Oslo > Bern > Rome,0.5", draft);
        }
        spill = Math.max(0, spill);
        String path = String.join(" ", row.cells().subList(columns.path(), columns.path() + spill + 1));
        List<String> nodes = Arrays.stream((ARROW.matcher(path).find() ? ARROW : BLANKS).split(path, -1))
                .map(Draft::id)
                .toList();
        int share = columns.share() > columns.path() ? columns.share() + spill : columns.share();
        return new WrittenPath(nodes, share < 0 ? Double.NaN : share(row, share, draft), row.line());
    }

    private static double share(TableLine row, int column, Draft draft) {
        String cell = row.cell(column);
        boolean percent = cell.endsWith("%");
        String number = percent ? cell.substring(0, cell.length() - 1).strip() : cell;
        // No share has thousands, so a lone comma or point is always the decimal one.
        double share = Notation.value(number.replace(',', '.') + (percent ? "e-2" : ""));
        if (!(share >= 0 && share <= 1)) {
            throw draft.error(
                    row.line(),
                    "the share is " + Words.quote(cell)
                            + "; expected a number from 0 to 1, or a percentage such as 25%");
        }
        return share;
    }
}
