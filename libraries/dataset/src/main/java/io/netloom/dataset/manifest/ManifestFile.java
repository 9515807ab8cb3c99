package io.netloom.dataset.manifest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.DatasetFormat;
import io.netloom.dataset.store.DatasetJson;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.Revision;
import io.netloom.dataset.store.WholeFiles;
import io.netloom.model.table.ColumnUnit;
import io.netloom.model.table.TableSpec;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/** The text of {@code manifest.json}. */
public final class ManifestFile {
    private static final String CREATED = "created_utc";
    private static final String PROVENANCE = "provenance";

    private ManifestFile() {}

    /** Empty if the stored manifest is right. */
    public static Optional<Revision> revision(WholeFiles files, Claim claim, Manifest manifest) {
        JsonNode stored = stored(files);
        return says(stored, claim, manifest)
                ? Optional.empty()
                : Optional.of(new Revision(
                        DatasetKeys.MANIFEST, DatasetJson.text(json(claim, manifest, stored, provenance())), false));
    }

    /** A missing node if the file is absent or damaged. */
    public static JsonNode stored(WholeFiles files) {
        return files.read(DatasetKeys.MANIFEST)
                .map(DatasetJson::parse)
                .filter(json -> DatasetFormat.of(json, files.address(DatasetKeys.MANIFEST))
                        .isPresent())
                .orElse(MissingNode.getInstance());
    }

    public static boolean says(JsonNode stored, Claim claim, Manifest manifest) {
        return stored.path(PROVENANCE).isObject()
                && stored.equals(DatasetJson.parse(json(claim, manifest, stored).toString()));
    }

    /** The manifest as it should be, with the stored one's time and versions. */
    public static ObjectNode json(Claim claim, Manifest manifest, JsonNode stored) {
        return json(
                claim, manifest, stored, stored.path(PROVENANCE).isObject() ? stored.path(PROVENANCE) : provenance());
    }

    private static ObjectNode json(Claim claim, Manifest manifest, JsonNode stored, JsonNode provenance) {
        String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        ObjectNode json =
                claim.format().newFile().put(CREATED, stored.path(CREATED).asText(now));
        json.set(PROVENANCE, provenance);
        json.set("config", DatasetJson.parse(claim.config()));
        Manifest.DesignCounts design = manifest.design();
        json.putObject("design")
                .put("cells", design.cells())
                .put("episodes_planned", design.episodesPlanned())
                .put("episodes_present", design.episodesPresent())
                .put("episodes_per_cell_min", design.episodesPerCellMin())
                .put("episodes_per_cell_max", design.episodesPerCellMax());
        ObjectNode coverage = json.putObject("coverage");
        manifest.coverage().forEach((factor, counts) -> counts.forEach(coverage.putObject(factor)::put));
        ObjectNode tables = json.putObject("tables");
        manifest.tables()
                .forEach((name, totals) -> tables.putObject(name)
                        .put("files", totals.files())
                        .put("rows", totals.rows())
                        .put("bytes", totals.bytes()));
        if (!claim.format().isFirst()) {
            json.set("units", units(claim));
        }
        return json.put("complete", manifest.complete()).put("fingerprint", manifest.fingerprint());
    }

    /** By table, the columns that have a unit. */
    private static ObjectNode units(Claim claim) {
        ObjectNode units = DatasetJson.MAPPER.createObjectNode();
        for (TableSpec table : claim.tables()) {
            ObjectNode columns = units.putObject(table.id());
            table.columns().stream()
                    .filter(column -> column.unit() != ColumnUnit.NONE)
                    .forEach(column -> columns.put(column.name(), column.unit().toString()));
        }
        return units;
    }

    private static JsonNode provenance() {
        return ((ObjectNode) DatasetJson.parse(DatasetJson.resource(ManifestFile.class, "versions.json")))
                .put("java", System.getProperty("java.version"))
                .put("platform", System.getProperty("os.name") + " " + System.getProperty("os.arch"));
    }
}
