package io.netloom.sweep.formats;

import io.netloom.schemas.BadInput;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A file of transfer sizes, each with the share of transfers that are no larger. */
public final class SizeTable {
    private static final Pattern OTHER_UNIT = Pattern.compile(
            "(?i)(?<![a-z])([kmg]i?b(ytes?)?|(kilo|mega|giga)bytes?|[kmg]?bits?|packets?|pkts?|segments?)(?![a-z])");

    private static final Pattern OF_BYTES = Pattern.compile("(?i)size|byte");
    private static final Pattern OF_SHARE = Pattern.compile("(?i)percent|%|cdf|cumul|share|fraction|prob");

    /** A longer comment above the rows is prose, and may speak of packets. */
    private static final int MOST_WORDS_OF_NAMES = 4;

    private record SizeColumns(int bytes, int share, int width) {}

    /** {@code error} places a message where the point is written. */
    public record SizePoint(double bytes, double share, Function<String, BadInput> error) {}

    private SizeTable() {}

    /** Bytes come first and shares second, unless a header names the two otherwise. */
    public static List<SizePoint> parse(String text, String source) {
        Draft draft = new Draft(source, ReadingRules.CURRENT);
        TextTableFile table = Formats.table(text, Separator::ofSeries, draft);
        List<TableLine> rows = table.rows();
        Optional<TableLine> header =
                Optional.of(rows.get(0)).filter(row -> row.cells().stream().noneMatch(Notation::isNumeric));
        header.or(table::comment)
                .filter(names -> OTHER_UNIT.matcher(names.text()).find()
                        && (header.isPresent() || names.filled() <= MOST_WORDS_OF_NAMES))
                .ifPresent(names -> {
                    throw draft.error("the header " + names.quoted() + " names another unit. Give the sizes in bytes");
                });
        if (header.isPresent() && rows.size() == 1) {
            throw draft.error("the file has a header and no rows");
        }
        SizeColumns columns = header.filter(
                        names -> names.filled() == rows.get(1).filled())
                .flatMap(SizeTable::named)
                .orElse(new SizeColumns(0, 1, 2));
        return rows.stream()
                .skip(header.isPresent() ? 1 : 0)
                .map(row -> point(row, columns, table, draft))
                .toList();
    }

    private static Optional<SizeColumns> named(TableLine header) {
        int[] bytes = matching(header, OF_BYTES);
        int[] share = matching(header, OF_SHARE);
        return bytes.length == 1 && share.length == 1 && bytes[0] != share[0]
                ? Optional.of(new SizeColumns(bytes[0], share[0], header.filled()))
                : Optional.empty();
    }

    private static int[] matching(TableLine header, Pattern name) {
        return IntStream.range(0, header.width())
                .filter(column -> name.matcher(header.cell(column)).find())
                .toArray();
    }

    private static SizePoint point(TableLine row, SizeColumns columns, TextTableFile table, Draft draft) {
        double bytes = Notation.value(table.number(row, columns.bytes));
        double share =
                Notation.value(table.notation().plain(row.cell(columns.share).replaceFirst("\\h*%$", ""), row.line()));
        if (row.filled() > columns.width || Double.isNaN(bytes) || Double.isNaN(share)) {
            throw draft.error(row.line(), "expected two numbers, bytes and cumulative percent, found " + row.quoted());
        }
        return new SizePoint(bytes, share, message -> draft.error(row.line(), message));
    }
}
