package io.netloom.dataset.card;

import io.netloom.dataset.manifest.Manifest;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.DatasetJson;
import io.netloom.model.table.ColumnSpec;
import io.netloom.model.table.ColumnUnit;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.spec.PacketNetwork;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.key.Amount;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The text of a dataset's {@code README.md}, which Hugging Face reads as its card. */
final class Card {
    private static final int MOST_VALUES_SHOWN = 40;

    private Card() {}

    static String text(Claim claim, List<Commit> commits, Manifest manifest) {
        Sweep sweep = claim.sweep();
        List<TableSpec> tables = claim.tables();
        return String.format(
                Locale.ROOT,
                DatasetJson.resource(Card.class, "card.md"),
                title(sweep),
                FrontMatter.text(claim, commits),
                description(sweep),
                manifest.coverage().entrySet().stream().map(Card::factor).collect(Collectors.joining()),
                manifest.fingerprint(),
                tables.stream().map(table -> section(table, manifest)).collect(Collectors.joining()),
                CardFiles.SEAL,
                sweep.limits(),
                policiesNeeded(sweep));
    }

    static String title(Sweep sweep) {
        // Of what a name may hold, only an underscore that begins a word means something in Markdown.
        return sweep.name().replaceAll("(?<![a-zA-Z0-9])_", "\\\\_");
    }

    static String description(Sweep sweep) {
        return String.format(
                Locale.ROOT,
                "Packet networks simulated by netloom. Episodes: %,d (cells: %,d, replicates: %,d). Steps in each: %,d."
                        + " Routers: %s.%s",
                sweep.plan().episodes(),
                sweep.plan().cells(),
                sweep.replicates(),
                sweep.steps(),
                String.join(", ", sweep.routers()),
                timing(sweep));
    }

    private static String policiesNeeded(Sweep sweep) {
        return sweep.policies().stream()
                .map(policy -> "\nThe folder of the policy `" + policy.folder()
                        + "` must be beside `sweep.json`. It is not part of this dataset, and netloom's hash of it is\n`"
                        + policy.sha256() + "`.\n")
                .distinct()
                .collect(Collectors.joining());
    }

    private static String timing(Sweep sweep) {
        PacketNetwork packets = sweep.network().packets();
        String units = packets == null
                ? ""
                : " The packet engine made it. A step is " + Amount.TIME.text(packets.step())
                        + ". Times are in seconds (0.001 is 1 ms), and rates in bits a second (1,000,000 is 1 Mbit/s).";
        return sweep.warmupSteps() == 0
                ? units
                : units + String.format(Locale.ROOT, " Summaries count from step %,d on.", sweep.warmupSteps());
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

    static String section(TableSpec table, Manifest manifest) {
        long rows = manifest.totals(table.id()).rows();
        String head = String.format(
                Locale.ROOT,
                "\n### `%s`\n\nOne row per %s; %,d in all.%s\n\n| Column | Type | Meaning |\n|---|---|---|\n",
                table.id(),
                table.oneRowPer(),
                rows,
                rows > 0
                        ? ""
                        : " `load_dataset` cannot load an empty table, so it has no config: read it with pyarrow.");
        return table.columns().stream()
                .map(column -> "| `" + column.name() + "` | `" + column.typeName() + "` | " + column.meaning()
                        + unit(column) + " |\n")
                .collect(Collectors.joining("", head, ""));
    }

    /** The slotted engine's units go without saying: packets and steps. */
    private static String unit(ColumnSpec column) {
        return column.unit() == ColumnUnit.SECONDS || column.unit() == ColumnUnit.BITS_PER_SECOND
                ? " (" + column.unit() + ")"
                : "";
    }
}
