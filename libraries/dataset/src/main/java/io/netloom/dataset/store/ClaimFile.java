package io.netloom.dataset.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.NotServed;
import io.netloom.schemas.spec.SweepSpec;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import io.netloom.sweep.Sweep;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes and reads the JSON of a {@link Claim}. */
final class ClaimFile {
    private static final String INPUTS = "inputs";

    private ClaimFile() {}

    /** {@code writtenOut} puts the graphs in the text, and not in files of their own. */
    static Claim compose(String id, DatasetFormat format, Sweep sweep, List<TableSpec> tables, boolean writtenOut) {
        ObjectNode json = format.newFile().put("sweep", id);
        NamedInputs named = null;
        if (writtenOut) {
            SweepSpec spec = sweep.spec();
            json.set("config", DatasetJson.parse(spec.config()));
            spec.topologies().forEach(json.putArray("topologies")::addPOJO);
        } else {
            named = new NamedInputs(
                    sweep.configNaming(DatasetKeys.INPUTS),
                    sweep.inputs().stream().map(ClaimedInput::of).toList());
            json.set("config", DatasetJson.parse(named.config()));
            named.files().stream().map(ClaimedInput::toJson).forEach(json.putArray(INPUTS)::add);
        }
        if (!format.isFirst()) {
            json.set("tables", ClaimedTables.list(tables));
        }
        return new Claim(id, format, sweep, tables, DatasetJson.text(json), named);
    }

    /** Throws {@link BadInput} or {@link NotServed}, which name the place. */
    static Claim parse(StoredFiles files, byte[] bytes, @Nullable Sweep known) {
        String file = files.address(DatasetKeys.CLAIM);
        JsonNode json = DatasetJson.parse(bytes);
        Optional<DatasetFormat> written = DatasetFormat.of(json, file);
        try {
            DatasetFormat format = written.orElseThrow(IllegalArgumentException::new);
            String config = json.required("config").toString();
            NamedInputs named = json.has(INPUTS)
                    ? new NamedInputs(
                            config,
                            json.get(INPUTS)
                                    .valueStream()
                                    .map(ClaimedInput::fromJson)
                                    .toList())
                    : null;
            Sweep sweep = named == null
                    ? Sweep.of(new SweepSpec(config, topologies(json.required("topologies")), format.model()))
                    : Sweep.ofInputs(config, format.model(), named.reader(files), known);
            JsonNode tables = format.isFirst() ? ClaimedTables.ofFormat1(sweep) : json.required("tables");
            return new Claim(
                    json.required("sweep").asText(),
                    format,
                    sweep,
                    ClaimedTables.resolve(tables, sweep.engine()),
                    new String(bytes, UTF_8),
                    named);
        } catch (ClaimedInput.LostInput e) {
            throw new BadInput(String.valueOf(e.getMessage()), e);
        } catch (NotServed e) {
            throw new NotServed(files.address() + ": " + e.getMessage() + ". Use a newer netloom");
        } catch (BadInput e) {
            throw new BadInput(
                    file
                            + ": is damaged, or is from a newer netloom, so the folder's sweep is unknown. Restore the file,"
                            + " upgrade, or run into another folder (" + e.getMessage() + ")",
                    e);
        } catch (IllegalArgumentException e) {
            throw new BadInput(
                    file
                            + ": is damaged, so the folder's sweep is unknown. Restore the file, or run into another folder",
                    e);
        }
    }

    private static List<FileTopology> topologies(JsonNode stored) {
        return stored.isEmpty() ? List.of() : List.of(DatasetJson.MAPPER.convertValue(stored, FileTopology[].class));
    }
}
