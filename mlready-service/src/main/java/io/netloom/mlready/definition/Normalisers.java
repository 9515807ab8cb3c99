package io.netloom.mlready.definition;

import io.netloom.mlready.feature.Feature;
import io.netloom.mlready.feature.FeatureGroup;
import io.netloom.mlready.normalise.Normaliser;
import io.netloom.sweep.document.Node;
import java.util.List;

/** Reads {@code normaliser} and the keys that belong to one. */
final class Normalisers {
    private Normalisers() {}

    static Normaliser read(Node definition, List<FeatureGroup> objects) {
        var all = List.of(
                new Normaliser.Standard(),
                robust(definition),
                new Normaliser.MinMax(),
                scale(definition, objects),
                new Normaliser.None());
        var names = all.stream().map(Normaliser::name).toList();
        var name = definition.get("normaliser").map(node -> node.oneOf(names)).orElse(names.get(0));
        onlyFor("robust", "percentiles", name, definition);
        onlyFor("scale", "centered", name, definition);
        return all.get(names.indexOf(name));
    }

    private static void onlyFor(String owner, String key, String chosen, Node definition) {
        if (definition.get(key).isPresent() && !chosen.equals(owner)) {
            throw definition.require(key).error("this is for `normaliser: " + owner + "`, not for " + chosen);
        }
    }

    private static Normaliser robust(Node definition) {
        var given = definition.get("percentiles");
        if (given.isEmpty()) {
            return new Normaliser.Robust(5, 95);
        }
        var two =
                given.get().asList().stream().map(node -> node.asDouble(0, 100)).toList();
        if (two.size() != 2 || two.get(0) >= two.get(1)) {
            throw given.get().error("expected a lower and a higher percentile, as in [25, 75]");
        }
        return new Normaliser.Robust(two.get(0), two.get(1));
    }

    private static Normaliser scale(Node definition, List<FeatureGroup> objects) {
        var features = objects.stream()
                .flatMap(it -> it.features().stream())
                .map(Feature::name)
                .distinct()
                .toList();
        return new Normaliser.Scale(definition
                .get("centered")
                .map(node ->
                        node.asList().stream().map(it -> it.oneOf(features)).toList())
                .orElse(null));
    }
}
