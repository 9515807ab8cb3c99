package io.netloom.sweep.formats;

import java.util.ArrayList;
import java.util.List;

/** Cuts text into rows and cells. A CSV library would not do: the separator may be any run of blanks. */
final class RowSplitter {
    private static final int MOST_CELLS = 1_200_000;

    private final String text;
    private final char separator;
    private final Draft draft;
    private int at;
    private int line = 1;
    private int cells;

    private RowSplitter(String text, char separator, Draft draft) {
        this.text = text;
        this.separator = separator;
        this.draft = draft;
    }

    /** Leaves out comments, empty rows and empty cells at a row's end. A space as {@code separator} means any blanks. */
    static List<TableLine> split(String text, char separator, Draft draft) {
        RowSplitter scanner = new RowSplitter(text, separator, draft);
        List<TableLine> rows = new ArrayList<>();
        while (scanner.at < text.length()) {
            TableLine row = scanner.row();
            if (row.width() > 0) {
                rows.add(row);
                draft.checkCount(rows.size(), Draft.MOST_RECORDS, "rows", row.line());
            }
        }
        return rows;
    }

    static boolean isComment(String line) {
        return isComment(line, 0);
    }

    private static boolean isComment(String text, int at) {
        return text.startsWith("#", at) || text.startsWith("%", at) || text.startsWith("//", at);
    }

    private TableLine row() {
        TableLine row = new TableLine(line, new ArrayList<>());
        skipBlanks();
        // A first column is often headed by a lone number sign.
        boolean comment = isComment(text, at) && !(separator != ' ' && text.startsWith("#" + separator, at));
        while (!comment && !atLineEnd()) {
            row.cells().add(cell());
            if (++cells > MOST_CELLS) {
                throw draft.error(line, "the table has more than 1,200,000 cells, which is the limit");
            }
            at += separator != ' ' && !atLineEnd() ? 1 : 0;
            skipBlanks();
            comment = separator == ' ' && text.startsWith("#", at);
        }
        while (!atLineEnd()) {
            at++;
        }
        at++;
        line++;
        while (row.width() > 0 && row.cell(row.width() - 1).isEmpty()) {
            row.cells().remove(row.width() - 1);
        }
        return row;
    }

    private String cell() {
        if (text.charAt(at) == '"') {
            return quoted();
        }
        int start = at;
        // NetworkX ends a line with a Python dict, which holds blanks and commas.
        boolean dict = text.charAt(at) == '{';
        while (!atLineEnd() && (dict || !atSeparator())) {
            at++;
        }
        return tidy(text.substring(start, at));
    }

    private String quoted() {
        StringBuilder cell = new StringBuilder();
        int opened = line;
        for (at++; !text.startsWith("\"", at) || text.startsWith("\"\"", at); at++) {
            if (at >= text.length()) {
                throw draft.error(opened, "this quote is never closed");
            }
            at += text.charAt(at) == '"' ? 1 : 0;
            line += text.charAt(at) == '\n' ? 1 : 0;
            cell.append(text.charAt(at));
        }
        at++;
        if (separator != ' ') {
            skipBlanks();
        }
        if (!atLineEnd() && !atSeparator()) {
            throw draft.error(opened, "text follows a closing quote. Inside quotes, write a quote twice");
        }
        return tidy(cell.toString());
    }

    private static String tidy(String cell) {
        return cell.replace('\u00a0', ' ')
                .replace('\u202f', ' ')
                .replace("\u200b", "")
                .replace("\ufeff", "")
                .strip();
    }

    private void skipBlanks() {
        while (!atLineEnd() && isBlank(text.charAt(at)) && (separator == ' ' || !atSeparator())) {
            at++;
        }
    }

    private boolean atSeparator() {
        return separator == ' ' ? isBlank(text.charAt(at)) : text.charAt(at) == separator;
    }

    private boolean atLineEnd() {
        return at >= text.length() || text.charAt(at) == '\n';
    }

    private static boolean isBlank(char c) {
        return c <= ' ';
    }
}
