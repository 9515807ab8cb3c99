package io.netloom.sweep.formats;

import io.netloom.sweep.document.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A file of routing weights: source, target and weight on each row. {@code file} places a message in it. */
public record WeightTable(Draft file, List<LinkWeight> rows) {
    private static final Pattern WEIGHT =
            Pattern.compile("(link|igp|ospf|isis|routing)?(weight|cost|metric)s?|igp|ospf|isis|w");

    /** {@code written} is the weight as the file has it. */
    public record LinkWeight(Draft.Ends ends, double weight, String written) {}

    public static WeightTable parse(String text, String source) {
        Draft draft = new Draft(source, ReadingRules.CURRENT);
        TextTableFile table = Formats.table(text, Separator::of, draft);
        Listing listing = Listing.of(table, draft);
        List<String> columns = listing.columns(List.of("weight"));
        int column = weightColumn(listing, columns, draft);
        List<LinkWeight> rows = new ArrayList<>();
        for (TableLine row : listing.rows()) {
            listing.check(row, columns.size(), draft);
            double weight = Notation.value(table.number(row, column));
            if (!(weight >= 1e-30 && weight <= 1e30)) {
                throw draft.error(
                        row.line(),
                        "the weight of " + row.quoted() + " is " + Words.quote(row.cell(column))
                                + "; expected a number above 0, such as 10 or 2.5");
            }
            rows.add(new LinkWeight(listing.endsOf(row), weight, row.cell(column)));
        }
        return new WeightTable(draft, rows);
    }

    /** The one that is named as a weight, or else the only one beside the nodes. */
    private static int weightColumn(Listing listing, List<String> columns, Draft draft) {
        int[] others = IntStream.range(0, columns.size())
                .filter(c -> !columns.get(c).isEmpty())
                .toArray();
        int[] named = Arrays.stream(others)
                .filter(c -> WEIGHT.matcher(columns.get(c)).matches())
                .toArray();
        int[] candidates = named.length > 0 ? named : others;
        if (candidates.length != 1) {
            TableLine header = listing.header().orElseThrow();
            throw draft.error(
                    header.line(),
                    "cannot tell which column of " + header.quoted()
                            + " holds the weights. Name one, and only one, `weight`");
        }
        return candidates[0];
    }
}
