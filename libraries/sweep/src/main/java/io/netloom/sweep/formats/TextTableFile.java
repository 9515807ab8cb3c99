package io.netloom.sweep.formats;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A CSV or plain columns, with its separator and its way of writing numbers worked out from the content. */
final class TextTableFile {
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=(.)\"?");

    private final List<TableLine> rows;
    private final List<TableLine> comment;
    private final Notation notation;
    private final char separator;

    TextTableFile(String text, Draft draft) {
        this(text, Separator::of, draft);
    }

    /** {@code separatorOf} is asked unless the file declares its separator. */
    TextTableFile(String text, Function<String, Character> separatorOf, Draft draft) {
        String body = text;
        Matcher declared =
                SEPARATOR_LINE.matcher(text.lines().findFirst().orElse("").strip());
        if (declared.matches()) {
            body = "#" + text.stripLeading();
        }
        separator = declared.matches() ? declared.group(1).charAt(0) : separatorOf.apply(text);
        List<TableLine> all = RowSplitter.split(body, separator, draft);
        if (all.isEmpty()) {
            throw draft.error("the file has only comments and empty rows");
        }
        rows = TableLine.unindented(all);
        String above = body.lines()
                .limit(rows.get(0).line() - 1L)
                .filter(line -> !line.isBlank())
                .reduce("", (a, b) -> b);
        comment = RowSplitter.split(above.replaceFirst("^[\\s#%/]+", "").replace("\"", ""), separator, draft);
        notation = new Notation(rows, separator, draft);
    }

    /** Whether blanks separate the cells, so that none can be empty. */
    boolean isPlainColumns() {
        return separator == ' ';
    }

    char separator() {
        return separator;
    }

    Notation notation() {
        return notation;
    }

    /** Never empty. */
    List<TableLine> rows() {
        return rows;
    }

    /** The comment above the first row, where NumPy and SNAP put the header. */
    Optional<TableLine> comment() {
        return comment.stream().findFirst();
    }

    /** A cell that should hold a number, with a decimal point and no grouping. */
    String number(TableLine row, int column) {
        return notation.plain(row.cell(column), row.line());
    }
}
