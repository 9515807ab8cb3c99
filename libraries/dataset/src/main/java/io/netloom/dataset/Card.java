package io.netloom.dataset;

import io.netloom.sweep.Sweep;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The text of a dataset's {@code README.md}, which Hugging Face reads as its card. */
final class Card {
    private static final int MOST_VALUES_SHOWN = 40;

    private Card() {}

    static String text(Sweep sweep, Manifest manifest) {
        List<Table> tables = Table.of(sweep);
        return String.format(
                Locale.ROOT,
                Disk.resource("card.md"),
                sweep.name(),
                tables.stream().map(Card::config).collect(Collectors.joining()),
                description(sweep),
                manifest.coverage().entrySet().stream().map(Card::factor).collect(Collectors.joining()),
                manifest.fingerprint(),
                tables.stream().map(table -> section(table, manifest)).collect(Collectors.joining()),
                CardFiles.SEAL);
    }

    static String description(Sweep sweep) {
        return String.format(
                Locale.ROOT,
                "Packet networks simulated by netloom. Episodes: %,d (cells: %,d, replicates: %,d). Steps in each: %,d."
                        + " Routers: %s.",
                sweep.plan().episodes(),
                sweep.plan().cells(),
                sweep.replicates(),
                sweep.steps(),
                String.join(", ", sweep.routers()));
    }

    /** The split is not called train, since it holds the validation and test episodes too. */
    private static String config(Table table) {
        return "- config_name: " + table.id() + "\n" + (table == Table.FLOW_SUMMARY ? "  default: true\n" : "")
                + "  data_files:\n  - split: full\n    path: data/" + table.id() + "/*.parquet\n";
    }

    private static String factor(Map.Entry<String, Map<String, Integer>> factor) {
        int hidden = factor.getValue().size() - MOST_VALUES_SHOWN;
        return factor.getValue().entrySet().stream()
                .limit(MOST_VALUES_SHOWN)
                .map(value -> "`" + value.getKey().replaceAll("[`|\\p{Cntrl}]", "?") + "` " + value.getValue())
                .collect(Collectors.joining(
                        ", ",
                        "| `" + factor.getKey() + "` | ",
                        (hidden > 0 ? " and " + hidden + " more" : "") + " |\n"));
    }

    private static String section(Table table, Manifest manifest) {
        String head = String.format(
                Locale.ROOT,
                "\n### `%s`\n\nOne row per %s; %,d in all.\n\n| Column | Type | Meaning |\n|---|---|---|\n",
                table.id(),
                table.oneRowPer(),
                manifest.totals(table).rows());
        return table.fields().stream()
                .map(field -> "| `" + field.column().name() + "` | `"
                        + field.column().typeName() + "` | " + field.meaning() + " |\n")
                .collect(Collectors.joining("", head, ""));
    }
}
