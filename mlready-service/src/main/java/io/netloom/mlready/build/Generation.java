package io.netloom.mlready.build;

import io.netloom.mlready.column.Slot;
import io.netloom.mlready.definition.Definition;
import io.netloom.mlready.feature.Feature;
import io.netloom.mlready.kind.GenerationOutput;
import io.netloom.mlready.normalise.Moments;
import io.netloom.mlready.normalise.Parameters;
import io.netloom.mlready.source.RowSplits;
import io.netloom.mlready.stage.SampleSummary;
import io.netloom.mlready.stage.Split;
import io.netloom.mlready.store.CacheLease;
import io.netloom.mlready.store.GenerationDescription;
import io.netloom.mlready.store.GenerationName;
import io.netloom.sweep.document.Words;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Fits parameters on train, and writes every split with them. */
final class Generation {
    private final CacheJob job;
    private final Definition definition;
    private final SortedMap<String, Split> splits;
    private final Split train;
    private final Set<String> warnings = new LinkedHashSet<>();

    Generation(CacheJob job, SortedMap<String, Split> splits) {
        this.job = job;
        this.definition = job.definition();
        this.splits = splits;
        this.train = Objects.requireNonNull(splits.get(RowSplits.TRAIN));
    }

    GenerationDescription publish(CacheLease lease, BuildListener progress) throws IOException {
        var parts = job.source().parts();
        var hash = job.hash(parts);
        var parameters = fit();
        var files = lease.begin(
                job.slot(), GenerationName.of(job.slot(), hash, job.source().complete()));
        var output = new GenerationOutput(
                files,
                lease.newFolder(),
                definition.name(),
                parameters,
                definition.fill(),
                definition.keep().slots());
        var rows = new TreeMap<String, Long>();
        for (var split : splits.values()) {
            definition.kind().write(split, output);
            warnOfMissing(split);
            rows.put(split.name(), split.summary().rows());
            progress.wrote(definition.name(), rows.size(), splits.size());
        }
        definition.kind().finish(output);
        files.json("norm_params.json", byObject(parameters));
        var description = new GenerationDescription(
                GenerationDescription.VERSION,
                definition.name(),
                definition.kindName(),
                definition.node().toJson(),
                hash,
                parts.stream()
                        .<Object>map(part -> definition.files() == null ? Integer.valueOf(part.name()) : part.name())
                        .toList(),
                rows,
                job.source().complete(),
                List.copyOf(warnings),
                files.sizes());
        files.json(GenerationDescription.FILE, description);
        files.json(GenerationDescription.NAMES_FILE, new FeatureNames(definition.kind(), train.summary(), description));
        files.publish();
        return description;
    }

    private Map<Slot, Parameters> fit() throws IOException {
        var fitted = new LinkedHashMap<Slot, Parameters>();
        for (var object : definition.kind().objects()) {
            for (var feature : object.features()) {
                var slot = object.slot(feature);
                var stored = train.summary().find(slot);
                if (stored.isPresent() && !fitted.containsKey(slot.unflagged())) {
                    fitted.put(slot.unflagged(), fit(slot, feature, stored.get().moments()));
                }
            }
        }
        return fitted;
    }

    private Parameters fit(Slot slot, Feature feature, Moments moments) throws IOException {
        if (feature.isOneHot()) {
            return Parameters.identity(moments);
        }
        if (moments.count() == 0) {
            warnings.add(
                    slot.group() + "." + slot.name() + " has no finite value in train, so it has shift 0 and scale 1");
        }
        return definition
                .normaliser()
                .fit(
                        slot,
                        moments,
                        reader -> train.scan(List.of(slot), block -> {
                            if (block.has(slot)) {
                                reader.accept(block.get(slot).numbers());
                            }
                        }));
    }

    private void warnOfMissing(Split split) {
        definition
                .kind()
                .objects()
                .forEach(object -> warnIfMissing(object.name(), object.slots().get(0), split));
        definition.keep().slots().forEach(slot -> warnIfMissing(slot.name(), slot, split));
    }

    private void warnIfMissing(String name, Slot slot, Split split) {
        long rows = split.summary().rows();
        long lacking = rows
                - split.summary().find(slot).map(SampleSummary.Stored::rows).orElse(0L);
        if (lacking > 0) {
            warnings.add("the optional " + Words.quote(name) + " is missing from "
                    + (lacking == rows ? "" : lacking + " of the " + rows + " samples of ") + split.name()
                    + ", and is left out there");
        }
    }

    private static Map<String, Map<String, Stated>> byObject(Map<Slot, Parameters> parameters) {
        var objects = new LinkedHashMap<String, Map<String, Stated>>();
        parameters.forEach((slot, its) -> objects.computeIfAbsent(slot.group(), object -> new LinkedHashMap<>())
                .put(slot.name(), new Stated(its.shift(), its.scale(), its.count())));
        return objects;
    }

    /** An entry of {@code norm_params.json}. */
    record Stated(double shift, double scale, long count) {}
}
