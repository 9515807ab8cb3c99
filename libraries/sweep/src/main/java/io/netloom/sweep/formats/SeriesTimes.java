package io.netloom.sweep.formats;

import io.netloom.sweep.document.Words;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The times of a series' matrices. Numbers and ISO dates are put in order; any other text keeps the file's order. */
final class SeriesTimes {
    private static final Pattern DATE = Pattern.compile(
            "(?i)(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?)(?:[T ](\\d\\d?):(\\d\\d)(?::(\\d\\d(?:\\.\\d+)?))?)? ?(Z|UTC|[-+]\\d\\d(?::?\\d\\d)?)?");

    /** {@code instant} is NaN if the text does not say when it is. */
    private record Moment(int matrix, int line, String text, double instant) {
        boolean isWrittenAs(Moment other) {
            return Double.isNaN(instant) == Double.isNaN(other.instant) && hasDigit() == other.hasDigit();
        }

        private boolean hasDigit() {
            return text.chars().anyMatch(Character::isDigit);
        }
    }

    private final Map<String, Moment> byText = new LinkedHashMap<>();
    private final DemandMatrices matrices;
    private final Notation notation;
    private final int[] columns;
    private final Draft draft;

    /** Together, the {@code columns} give a row's time. */
    SeriesTimes(DemandMatrices matrices, Notation notation, int[] columns, Draft draft) {
        this.matrices = matrices;
        this.notation = notation;
        this.columns = columns;
        this.draft = draft;
    }

    /** The matrix of the row's time, which is begun if the time is new. */
    int matrixOf(TableLine row) {
        return moment(row).matrix();
    }

    /** The same, for a row that is a whole matrix, so that its time must be new. */
    int newMatrixOf(TableLine row) {
        Moment moment = moment(row);
        if (moment.line() != row.line()) {
            throw draft.error(
                    row.line(),
                    "the time " + Words.quote(moment.text()) + " is repeated; it is also on line " + moment.line());
        }
        return moment.matrix();
    }

    /** For a column that no header calls a time: numbers that do not ascend are more likely demands. */
    void requireAscending() {
        double last = Double.NEGATIVE_INFINITY;
        for (Moment moment : byText.values()) {
            if (moment.instant() < last && !DATE.matcher(moment.text()).matches()) {
                throw draft.error(
                        moment.line(),
                        "the first column is taken for times, but " + Words.quote(moment.text())
                                + " is less than the one above. Sort the rows, or add a header that calls the column `time`");
            }
            last = moment.instant();
        }
    }

    void sortMatrices() {
        if (byText.isEmpty()) {
            return;
        }
        Moment first = byText.values().iterator().next();
        for (Moment moment : byText.values()) {
            if (!moment.isWrittenAs(first)) {
                throw draft.error(
                        moment.line(),
                        Words.quote(moment.text()) + " is not a time of the same kind as the "
                                + Words.quote(first.text()) + " on line " + first.line()
                                + ". Write all in one way, and remove any row of totals");
            }
        }
        if (Double.isNaN(first.instant())) {
            draft.note("took the matrices in the file's order, as the time " + Words.quote(first.text())
                    + " is no number and no date such as 2026-03-31 12:00");
        } else {
            matrices.reorder(byText.values().stream()
                    .sorted(Comparator.comparingDouble(Moment::instant))
                    .mapToInt(Moment::matrix)
                    .toArray());
        }
    }

    private Moment moment(TableLine row) {
        String text = columns.length == 1
                ? row.cell(columns[0])
                : Arrays.stream(columns)
                        .mapToObj(row::cell)
                        .collect(Collectors.joining(" "))
                        .strip();
        if (text.isEmpty()) {
            throw draft.error(row.line(), "the row " + row.quoted() + " has no time");
        }
        return byText.computeIfAbsent(
                text.endsWith(".0") ? Draft.id(text) : text,
                unused -> new Moment(matrices.begin(draft, row.line()), row.line(), text, instant(text, row.line())));
    }

    private double instant(String text, int line) {
        Matcher date = DATE.matcher(text);
        if (!date.matches()) {
            return columns.length == 1 ? Notation.value(notation.plain(text, line)) : Double.NaN;
        }
        IntUnaryOperator whole = group -> date.group(group) == null ? 0 : Integer.parseInt(date.group(group));
        String zone = Objects.requireNonNullElse(date.group(7), "Z");
        try {
            long minute = LocalDateTime.of(
                            whole.applyAsInt(1),
                            whole.applyAsInt(2),
                            whole.applyAsInt(3),
                            whole.applyAsInt(4),
                            whole.applyAsInt(5))
                    .toEpochSecond(Character.isLetter(zone.charAt(0)) ? ZoneOffset.UTC : ZoneOffset.of(zone));
            return (double) minute + Double.parseDouble(Objects.requireNonNullElse(date.group(6), "0"));
        } catch (DateTimeException notInTheCalendar) {
            return Double.NaN;
        }
    }
}
