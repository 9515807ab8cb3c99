package io.netloom.dataset.card;

import io.netloom.dataset.manifest.Manifest;
import io.netloom.dataset.store.DatasetJson;
import io.netloom.model.table.TableNames;
import io.netloom.model.table.TableSpec;
import io.netloom.sweep.Sweep;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The {@code README.md} of an export, from which Hugging Face learns each table's splits. */
public final class ExportCard {
    private ExportCard() {}

    /** Where the card says that a table's files of one split are. */
    public static String folder(String table, String split) {
        return "data/" + table + "/" + split + "/";
    }

    /**
     * The text of the export's README, with the header by which Hugging Face finds each table and split.
     *
     * @param names what the export calls each of the dataset's splits
     * @param rows by table and by those names, for those that have any
     */
    public static String text(
            Sweep sweep,
            List<TableSpec> tables,
            Manifest manifest,
            Map<String, String> names,
            Map<String, Map<String, Long>> rows) {
        var episodes = manifest.coverage().getOrDefault("split", Map.of());
        var example = rows.containsKey(TableNames.FLOW_SUMMARY)
                ? TableNames.FLOW_SUMMARY
                : rows.keySet().stream().findFirst().orElse(TableNames.EPISODES);
        return String.format(
                Locale.ROOT,
                DatasetJson.resource(Card.class, "export.md"),
                Card.title(sweep),
                FrontMatter.head(sweep)
                        + rows.entrySet().stream()
                                .map(table -> config(table.getKey(), table.getValue()))
                                .collect(Collectors.joining()),
                Card.description(sweep),
                example,
                names.entrySet().stream()
                        .filter(split -> episodes.getOrDefault(split.getKey(), 0) > 0)
                        .map(split -> "| `" + split.getValue() + "` | `" + split.getKey() + "` | "
                                + episodes.get(split.getKey()) + " |\n")
                        .collect(Collectors.joining()),
                manifest.complete() ? "dataset" : "unfinished dataset",
                manifest.fingerprint(),
                sweep.limits(),
                tables.stream().map(table -> Card.section(table, manifest)).collect(Collectors.joining()));
    }

    private static String config(String table, Map<String, Long> splits) {
        return splits.keySet().stream()
                .map(split -> "  - split: " + FrontMatter.quoted(split) + "\n    path: " + folder(table, split)
                        + "*.parquet\n")
                .collect(Collectors.joining("", FrontMatter.configHead(table), ""));
    }
}
