package io.netloom.sweep.formats;

import io.netloom.sweep.document.Words;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whether a table writes one and a half as 1.5 or 1,5. A number that could be either is refused, never guessed. */
final class Notation {
    private static final Pattern NUMBER =
            Pattern.compile("([-+]?[\\d.,][\\d.,' \u2019_]{0,60}(?<! ))((?:[eE][-+]?\\d+)?+ ?[\\p{L}/]*+)");
    private static final Pattern BARE = Pattern.compile(Attributes.NUMBER);
    private static final Pattern NUMERIC = Pattern.compile("[-+]?[.,]?\\d");
    private static final Pattern BY_POINT = written("\\.", ",");
    private static final Pattern BY_COMMA = written(",", "\\.");

    private final Draft draft;
    private final char separator;
    private final boolean point;
    private final boolean comma;

    Notation(List<TableLine> rows, char separator, Draft draft) {
        this.draft = draft;
        this.separator = separator;
        point = shows(rows, BY_POINT, BY_COMMA);
        comma = shows(rows, BY_COMMA, BY_POINT);
    }

    /** Whether it starts as a number does in either notation. */
    static boolean isNumeric(String cell) {
        return NUMERIC.matcher(cell).lookingAt();
    }

    /** Of a cell that is {@link #plain}. NaN unless it is a number and nothing more. */
    static double value(String plain) {
        return BARE.matcher(plain).matches() ? Double.parseDouble(plain) : Double.NaN;
    }

    /** Whether {@link #plain} would leave the cell as it is, because it has only what a program writes in a number. */
    boolean isPlain(String cell) {
        boolean pointIsDecimal = !comma && (point || separator != ';');
        for (int at = 0; at < cell.length(); at++) {
            char c = cell.charAt(at);
            if ((c < '0' || c > '9')
                    && (at == 0 || !(c == 'e' || c == 'E' || c == '+' || c == '-' || (c == '.' && pointIsDecimal)))) {
                return false;
            }
        }
        return !cell.isEmpty();
    }

    /** Text that is no number in either notation is left for the caller to refuse. */
    String plain(String cell, int line) {
        Matcher number = NUMBER.matcher(cell.replace('\u2212', '-'));
        if (!number.matches()) {
            return cell;
        }
        String digits = number.group(1);
        boolean byPoint = BY_POINT.matcher(digits).matches();
        boolean byComma = BY_COMMA.matcher(digits).matches();
        if (byPoint && byComma && (digits.contains(".") || digits.contains(","))) {
            boolean usual = separator == ',' || (separator != ';' && digits.contains("."));
            if (point == comma && (point || !usual)) {
                throw draft.error(
                        line,
                        Words.quote(cell) + " may hold decimals or thousands. Write it as "
                                + digits.replaceAll("[.,]", "") + " or " + digits.replace(',', '.') + "0");
            }
            byPoint = !comma;
        }
        if (!byPoint && !byComma) {
            return cell;
        }
        return digits.replaceAll(byPoint ? "[^-+\\d.]" : "[^-+\\d,]", "").replace(',', '.') + number.group(2);
    }

    private static boolean shows(List<TableLine> rows, Pattern notation, Pattern other) {
        return rows.stream()
                .flatMap(row -> row.cells().stream())
                .filter(cell -> cell.indexOf('.') >= 0 || cell.indexOf(',') >= 0)
                .map(NUMBER::matcher)
                .filter(Matcher::matches)
                .map(number -> number.group(1))
                .anyMatch(digits -> notation.matcher(digits).matches()
                        && !other.matcher(digits).matches());
    }

    private static Pattern written(String decimal, String group) {
        return Pattern.compile("[-+]?([1-9]\\d{0,2}([" + group + "' \u2019_]\\d{3})+|\\d*)(" + decimal + "\\d*)?");
    }
}
