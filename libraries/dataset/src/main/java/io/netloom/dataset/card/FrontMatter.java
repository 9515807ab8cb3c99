package io.netloom.dataset.card;

import com.fasterxml.jackson.databind.node.TextNode;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.model.table.TableNames;
import io.netloom.model.table.TableSpec;
import io.netloom.sweep.Attribution;
import io.netloom.sweep.Sweep;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The YAML at the top of a card, which Hugging Face's tools read. */
final class FrontMatter {
    private FrontMatter() {}

    static String text(Claim claim, List<Commit> commits) {
        return head(claim.sweep())
                + claim.tables().stream().map(table -> config(table, commits)).collect(Collectors.joining());
    }

    /** All that comes before the first config. */
    static String head(Sweep sweep) {
        return "pretty_name: " + quoted(sweep.name()) + "\n"
                + attribution(sweep.attribution())
                + "tags: [networking, routing, simulation, synthetic, tabular, timeseries]\n"
                + "configs:\n";
    }

    /** All of a config that comes before its first split. */
    static String configHead(String table) {
        return "- config_name: " + table + "\n" + (table.equals(TableNames.FLOW_SUMMARY) ? "  default: true\n" : "")
                + "  data_files:\n";
    }

    /**
     * Names no empty part: {@code datasets} raises an error for one that precedes a part with rows, and for a split with
     * no rows at all. The split is not called train, since it holds the validation and test episodes too.
     */
    private static String config(TableSpec table, List<Commit> commits) {
        List<String> parts = commits.stream()
                .filter(commit -> commit.part(table.id()).rows() > 0)
                .map(commit -> "\n    - " + DatasetKeys.part(table.id(), commit.shard()))
                .toList();
        if (parts.isEmpty()) {
            return "";
        }
        String path = parts.size() == commits.size()
                ? " " + DatasetKeys.table(table.id()) + "/*.parquet"
                : String.join("", parts);
        return configHead(table.id()) + "  - split: full\n    path:" + path + "\n";
    }

    private static String attribution(Attribution given) {
        var yaml = new StringBuilder();
        List<String> missing = given.missingKeys();
        if (!missing.isEmpty()) {
            yaml.append("# Before you publish, add these keys to the sweep and run it again. Croissant requires them: ")
                    .append(String.join(", ", missing))
                    .append('\n');
        }
        if (given.license() != null) {
            yaml.append(license(given.license()));
        }
        if (!given.creators().isEmpty()) {
            yaml.append("creator:\n");
            given.creators().forEach(creator -> yaml.append("- " + quoted(creator.name()) + "\n"));
        }
        if (given.url() != null) {
            yaml.append("url: " + quoted(given.url()) + "\n");
        }
        if (given.datePublished() != null) {
            yaml.append("date_published: " + quoted(given.datePublished().toString()) + "\n");
        }
        return yaml.toString();
    }

    /** Hugging Face's ids are SPDX's in lower case, with no version for those of the Open Data Commons. */
    private static String license(Attribution.License license) {
        String id = license.spdxId();
        return id == null
                ? "license: other\nlicense_name: other\nlicense_link: " + quoted(license.url()) + "\n"
                : "license: " + id.toLowerCase(Locale.ROOT).replaceFirst("^(odc-by|odbl|pddl)-1\\.0$", "$1") + "\n";
    }

    /** A string of JSON is one of YAML. */
    static String quoted(String text) {
        return new TextNode(text).toString();
    }
}
