package io.netloom.sweep.formats;

import io.netloom.schemas.BadInput;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A file of transfer sizes, each with the share of transfers that are no larger. */
public final class SizeTable {
    private static final Pattern OTHER_UNIT = Pattern.compile(
            "(?i)(?<![a-z])([kmg]i?b(ytes?)?|(kilo|mega|giga)bytes?|[kmg]?bits?|packets?|pkts?|segments?)(?![a-z])");

    /** {@code error} places a message where the point is written. */
    public record SizePoint(double bytes, double share, Function<String, BadInput> error) {}

    private SizeTable() {}

    /** Reads a file with bytes in its first column, and shares in its second. */
    public static List<SizePoint> parse(String text, String source) {
        Draft draft = new Draft(source, ReadingRules.CURRENT);
        TextTableFile table = Formats.table(text, Separator::ofSeries, draft);
        List<TableLine> rows = table.rows();
        boolean headed = rows.get(0).cells().stream().noneMatch(Notation::isNumeric);
        (headed ? Optional.of(rows.get(0)) : table.comment())
                .filter(header -> header.filled() <= 4
                        && OTHER_UNIT.matcher(header.text()).find())
                .ifPresent(header -> {
                    throw draft.error("the header " + header.quoted() + " names another unit. Give the sizes in bytes");
                });
        if (headed && rows.size() == 1) {
            throw draft.error("the file has a header and no rows");
        }
        return rows.stream()
                .skip(headed ? 1 : 0)
                .map(row -> point(row, table, draft))
                .toList();
    }

    private static SizePoint point(TableLine row, TextTableFile table, Draft draft) {
        double bytes = Notation.value(table.number(row, 0));
        double share = Notation.value(table.notation().plain(row.cell(1).replaceFirst("\\h*%$", ""), row.line()));
        if (row.filled() != 2 || Double.isNaN(bytes) || Double.isNaN(share)) {
            throw row.unlike("bytes cumulative_percent", draft);
        }
        return new SizePoint(bytes, share, message -> draft.error(row.line(), message));
    }
}
