package io.netloom.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.ScriptedEvent;
import io.netloom.sweep.document.TextFile;
import io.netloom.sweep.experiment.RouterLevel;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** All that decides a sweep's parts, but for {@code replicates}. A file counts by what it gives, not by its name. */
final class SweepIdentity {
    /**
     * Up to this many bytes of arrays in all, a graph counts in the identity by its JSON, as in every sweep of the first
     * release. Past it, finding each number's shortest digits would take minutes, and it counts by its packed form.
     */
    private static final long MOST_HASHED_AS_JSON = 1_000_000;

    private final SweepSettings settings;
    private final Lazy<String> hash = new Lazy<>(this::makeHash);
    private final Lazy<ObjectNode> decisive = new Lazy<>(() -> decisive(PackedGraph::hashOfArrays));

    SweepIdentity(SweepSettings settings) {
        this.settings = settings;
    }

    String hash() {
        return hash.get();
    }

    /** A clause that starts with the first key that differs. */
    Optional<String> differenceFrom(SweepIdentity stored) {
        return Difference.first("", decisive.get(), stored.decisive.get());
    }

    /** The choice of hash goes by what is decisive alone, so that no other change of the sweep moves its identity. */
    private String makeHash() {
        long arrays = settings.design().files().values().stream()
                .mapToLong(file -> PackedGraph.arrayBytes(file.graph()))
                .sum();
        boolean asJson = arrays <= MOST_HASHED_AS_JSON
                && settings.design().files().values().stream()
                        .allMatch(file -> file.graph().own() == null);
        return hashOf(asJson ? decisive(graph -> hashOf(StoredGraph.write(graph))) : decisive.get());
    }

    private ObjectNode decisive(Function<FixedGraph, String> hashOfGraph) {
        ObjectNode json = settings.write(
                SweepKeys.all(settings.routerKeys()).decisive(),
                file -> JsonNodeFactory.instance.objectNode().put("graph", "sha256:" + hashOfGraph.apply(file.graph())),
                RouterLevel::decisiveJson);
        // Events name nodes, and a graph's hash leaves its names out.
        List<int[]> places = settings.cells().stream()
                .flatMap(cell -> cell.events().stream())
                .map(ScriptedEvent::candidates)
                .toList();
        if (!places.isEmpty()) {
            json.put(
                    "the place of events",
                    "sha256:"
                            + TextFile.sha256(
                                    Arrays.deepToString(places.toArray()).getBytes(StandardCharsets.UTF_8)));
        }
        return settings.model().equals(EngineVersion.FIRST)
                ? json
                : json.put("model", settings.model().toString());
    }

    private static String hashOf(JsonNode json) {
        return TextFile.sha256(json.toString().getBytes(StandardCharsets.UTF_8));
    }
}
