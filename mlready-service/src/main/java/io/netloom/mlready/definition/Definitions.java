package io.netloom.mlready.definition;

import io.netloom.mlready.column.Slot;
import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.feature.DefinitionContext;
import io.netloom.mlready.feature.Feature;
import io.netloom.mlready.feature.FeatureGroup;
import io.netloom.mlready.feature.Features;
import io.netloom.mlready.kind.CacheKind;
import io.netloom.mlready.kind.graph.GraphKind;
import io.netloom.mlready.kind.table.TableKind;
import io.netloom.mlready.kind.tensor.TensorKind;
import io.netloom.mlready.source.folder.FolderOrigin;
import io.netloom.mlready.source.shard.DatasetTables;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the entries of {@code caches}. */
public final class Definitions {
    private static final List<String> COMMON_KEYS = List.of(
            "name",
            "kind",
            "from",
            "source",
            "where",
            "stride",
            "normaliser",
            "percentiles",
            "centered",
            "fill",
            "keep",
            "optional");
    private static final SortedMap<String, Layout> KINDS = new TreeMap<>(Map.of(
            "table", new Layout(TableKind.KEYS, TableKind::new),
            "tensor", new Layout(TensorKind.KEYS, TensorKind::new),
            "graph", new Layout(GraphKind.KEYS, GraphKind::new)));

    private record Layout(List<String> keys, BiFunction<Node, DefinitionContext, CacheKind> reader) {}

    private Definitions() {}

    /** Throws {@link BadInput} for the first fault. {@code dataset} is null if the folder is not a dataset. */
    public static List<Definition> read(List<Node> entries, @Nullable DatasetTables dataset) {
        var definitions = new ArrayList<Definition>();
        var names = new HashSet<String>();
        for (var entry : entries) {
            var node = entry.isMap() ? entry : Presets.named(entry);
            var name = node.require("name").asName();
            if (!names.add(name.toLowerCase(Locale.ROOT))) {
                throw entry.error("two caches are named " + Words.quote(name));
            }
            try {
                definitions.add(read(name, node, dataset));
            } catch (BadInput e) {
                throw blame(name, e);
            }
        }
        return definitions;
    }

    /** The same fault, saying which cache has it. */
    public static BadInput blame(String cache, BadInput fault) {
        return new BadInput("cache " + Words.quote(cache) + ": " + fault.getMessage(), fault);
    }

    private static Definition read(String name, Node node, @Nullable DatasetTables dataset) {
        if (node.get("kind").isEmpty()) {
            node.allowKeys(keys(KINDS.values()));
        }
        var kindName = node.require("kind").oneOf(KINDS.keySet());
        var layout = Objects.requireNonNull(KINDS.get(kindName));
        node.allowKeys(keys(List.of(layout)));
        if (node.get("from").isPresent() == node.get("source").isPresent()) {
            throw node.error("give either `from`, a table of the dataset, or `source`, a pattern of Parquet files");
        }
        var optional = node.getOrEmpty("optional").asList();
        var context = new DefinitionContext(
                node.get("from").map(from -> origin(from, dataset)).orElse(null),
                optional.stream()
                        .map(it -> Feature.column(it.asString(), it).name())
                        .collect(Collectors.toSet()));
        var kind = layout.reader().apply(node, context);
        var keep = Features.group(Slot.KEEP, node.getOrEmpty("keep"), context);
        checkOptional(optional, kind, keep);
        var definition = new Definition(
                name,
                kindName,
                kind,
                context,
                node.get("source").map(FolderOrigin::new).orElse(null),
                new SampleSelection(node, context, kind.ahead()),
                Normalisers.read(node, kind.objects()),
                node.get("fill")
                        .map(fill -> (float) fill.asDouble(-Float.MAX_VALUE, Float.MAX_VALUE))
                        .orElse(Float.NaN),
                keep,
                node);
        if (context.origin() != null) {
            definition.rehearse();
        }
        return definition;
    }

    private static List<String> keys(Collection<Layout> layouts) {
        return Stream.concat(COMMON_KEYS.stream(), layouts.stream().flatMap(it -> it.keys().stream()))
                .distinct()
                .toList();
    }

    private static DefinitionContext.Origin origin(Node from, @Nullable DatasetTables dataset) {
        if (dataset == null) {
            throw from.error(
                    "`from` needs a netloom dataset, and this folder is not one. Use `source` for other files");
        }
        try {
            return new DefinitionContext.Origin(dataset, dataset.named(Words.fold(from.asString())));
        } catch (Unusable e) {
            throw from.error(String.valueOf(e.getMessage()));
        }
    }

    private static void checkOptional(List<Node> optional, CacheKind kind, FeatureGroup keep) {
        var known = Stream.concat(
                        kind.objects().stream().map(FeatureGroup::object),
                        keep.features().stream().map(Feature::name))
                .distinct()
                .toList();
        for (var entry : optional) {
            var name = Feature.column(entry.asString(), entry).name();
            if (!known.contains(name)) {
                throw entry.error(String.valueOf(
                        Unusable.unknown("object or kept column", name, known).getMessage()));
            }
        }
    }
}
