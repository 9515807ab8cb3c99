package io.netloom.sweep.experiment;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.model.Engines;
import io.netloom.schemas.spec.Experiment;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.key.JsonSchemas;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * An entry of {@code levels.router}.
 *
 * @param file as the sweep names it, or empty if the weights are drawn
 * @param sha256 of that file. It is empty until the file is read, but for a dataset's config, which has it
 * @param where places a message at the file's name
 */
public record RouterLevel(Experiment.OwnRouter router, String file, String sha256, Node where) {
    private static final int MOST = 100;
    private static final String RANDOM = "random";

    public static List<RouterLevel> readAll(Node entries) {
        Choices.atMost(entries, "there are %s routers", entries.entries().size(), MOST);
        Set<String> taken = new HashSet<>(Engines.routerNames());
        taken.add(Experiment.UNCALIBRATED);
        return entries.entries().entrySet().stream()
                .map(entry -> read(Choices.define(entry.getKey(), entry.getValue(), taken), entry.getValue()))
                .toList();
    }

    private static RouterLevel read(String name, Node entry) {
        if (!entry.isMap()
                || entry.allowKeys("weights", "paths", "sha256").get("weights").isPresent()
                        == entry.get("paths").isPresent()) {
            throw entry.error("expected one of {weights: FILE}, {weights: random} and {paths: FILE}");
        }
        Node file = entry.get("weights").orElseGet(() -> entry.require("paths"));
        String sha256 = entry.get("sha256").map(Node::asString).orElse("");
        boolean drawn = sha256.isEmpty()
                && entry.get("weights").isPresent()
                && Words.fold(file.asString().strip()).equals(RANDOM);
        Experiment.RouterBasis basis = drawn
                ? Experiment.RouterBasis.RANDOM_WEIGHTS
                : entry.get("paths").isPresent() ? Experiment.RouterBasis.PATHS : Experiment.RouterBasis.WEIGHTS;
        return new RouterLevel(new Experiment.OwnRouter(name, basis), drawn ? "" : file.asString(), sha256, file);
    }

    public String name() {
        return router.name();
    }

    public boolean hasFile() {
        return router.basis() != Experiment.RouterBasis.RANDOM_WEIGHTS;
    }

    /** {@code weights} or {@code paths}. */
    public String key() {
        return router.basis() == Experiment.RouterBasis.PATHS ? "paths" : "weights";
    }

    /** The same router, once its file is known by its name alone and its hash. */
    public RouterLevel from(String fileName, String hash) {
        return new RouterLevel(router, fileName, hash, where);
    }

    /** As a dataset's config has it. */
    public ObjectNode json() {
        return hasFile() ? JsonSchemas.empty().put(key(), file).put("sha256", sha256) : decisiveJson();
    }

    /** What a file says counts with the graph, so its name and hash decide nothing. */
    public ObjectNode decisiveJson() {
        return JsonSchemas.empty().put(key(), hasFile() ? "from a file" : RANDOM);
    }

    public static ObjectNode schema() {
        ObjectNode keys = JsonSchemas.empty();
        keys.set(
                "weights",
                JsonSchemas.described("A file of source, target and weight, or `random`.", JsonSchemas.type("string")));
        keys.set("paths", JsonSchemas.described("A file of path and share.", JsonSchemas.type("string")));
        keys.set(
                "sha256",
                JsonSchemas.described("Only in a dataset's config: the file's hash.", JsonSchemas.type("string")));
        return JsonSchemas.described(
                "Routers of your own, to list in routers.",
                JsonSchemas.byName(JsonSchemas.mapping(keys).put("minProperties", 1)));
    }
}
