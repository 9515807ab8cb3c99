package io.netloom.sweep.experiment;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.model.Engines;
import io.netloom.model.catalogue.EpisodeSize;
import io.netloom.schemas.spec.Experiment;
import io.netloom.sweep.document.Names;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.key.JsonSchemas;
import io.netloom.sweep.key.KeyForms;
import io.netloom.sweep.key.SweepKey;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * An entry of {@code levels.router}.
 *
 * @param file as the sweep names it, or empty if the weights are drawn. For a policy, its folder
 * @param sha256 of that file. It is empty until the file is read, but for a dataset's config, which has it
 * @param where places a message at the file's name
 */
public record RouterLevel(Experiment.OwnRouter router, String file, String sha256, Node where) {
    private static final int MOST = 100;
    private static final String RANDOM = "random";
    private static final String POLICY = "policy";
    private static final String SHA256 = "sha256";
    private static final List<String> KINDS = List.of("weights", "paths", POLICY);

    public static final SweepKey<Integer> EVERY = SweepKey.of(
            "every",
            "With policy: the steps between two of its decisions.",
            KeyForms.whole(1, EpisodeSize.MOST_STEPS),
            10);

    public static List<RouterLevel> readAll(Node entries) {
        Choices.atMost(entries, "there are %s routers", entries.entries().size(), MOST);
        Set<String> taken = new HashSet<>(Engines.routerNames());
        taken.add(Experiment.UNCALIBRATED);
        return entries.entries().entrySet().stream()
                .map(entry -> read(Choices.define(entry.getKey(), entry.getValue(), taken), entry.getValue()))
                .toList();
    }

    private static RouterLevel read(String name, Node entry) {
        if (entry.isMap()) {
            entry.allowKeys("weights", "paths", POLICY, EVERY.name(), SHA256);
        }
        if (!entry.isMap()
                || KINDS.stream().flatMap(kind -> entry.get(kind).stream()).count() != 1) {
            throw entry.error("expected one of {weights: FILE}, {weights: random}, {paths: FILE} and {policy: FOLDER}");
        }
        if (entry.get(POLICY).isPresent()) {
            return readPolicy(name, entry);
        }
        entry.get(EVERY.name()).ifPresent(every -> {
            throw every.error("only a policy decides again and again. Remove this key");
        });
        Node file = entry.get("weights").orElseGet(() -> entry.require("paths"));
        String sha256 = entry.get(SHA256).map(Node::asString).orElse("");
        boolean drawn = sha256.isEmpty()
                && entry.get("weights").isPresent()
                && Words.fold(file.asString().strip()).equals(RANDOM);
        Experiment.RouterBasis basis = drawn
                ? Experiment.RouterBasis.RANDOM_WEIGHTS
                : entry.get("paths").isPresent() ? Experiment.RouterBasis.PATHS : Experiment.RouterBasis.WEIGHTS;
        return new RouterLevel(new Experiment.OwnRouter(name, basis), drawn ? "" : file.asString(), sha256, file);
    }

    /** A name, and never a path or a command: whoever runs the sweep says where policies are. */
    private static RouterLevel readPolicy(String name, Node entry) {
        Node folder = entry.require(POLICY);
        String given = folder.asString().strip().replaceAll("^\\./|/$", "");
        if (given.matches("(?s).*[./\\\\ ].*")) {
            throw folder.error(
                    Words.quote(folder.asString()) + " is not the name of a folder beside the sweep. A policy is"
                            + " such a folder, with a policy.yaml that gives its command, and is named by letters, digits, '-' and '_'");
        }
        String sha256 = entry.get(SHA256).map(RouterLevel::hash).orElse("");
        int every = EVERY.read(entry).orElse(requireNonNull(EVERY.usual()));
        var use = new Experiment.PolicyUse(Names.check(given, folder), sha256, every);
        return new RouterLevel(new Experiment.OwnRouter(name, use), given, sha256, folder);
    }

    private static String hash(Node sha256) {
        String digits = sha256.asString().strip().toLowerCase(Locale.ROOT);
        if (!digits.matches("[0-9a-f]{64}")) {
            throw sha256.error("expected 64 hexadecimal digits, found " + Words.quote(sha256.asString()));
        }
        return digits;
    }

    public String name() {
        return router.name();
    }

    /** Whether it has a file that belongs to a topology. */
    public boolean hasFile() {
        return router.basis() == Experiment.RouterBasis.WEIGHTS || router.basis() == Experiment.RouterBasis.PATHS;
    }

    /** Whether it is a policy whose folder has yet to be found. */
    public boolean needsFolder() {
        return router.policy() != null && sha256.isEmpty();
    }

    /** The same policy, once its folder's hash is known. */
    public RouterLevel withFolder(String hash) {
        var use = new Experiment.PolicyUse(
                file, hash, requireNonNull(router.policy()).every());
        return new RouterLevel(new Experiment.OwnRouter(name(), use), file, hash, where);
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
        if (router.policy() != null) {
            return JsonSchemas.empty().put(POLICY, file).setAll(decisiveJson());
        }
        return hasFile() ? JsonSchemas.empty().put(key(), file).put(SHA256, sha256) : decisiveJson();
    }

    /** What a file says counts with the graph, so its name and hash decide nothing. A policy counts by its hash. */
    public ObjectNode decisiveJson() {
        Experiment.PolicyUse policy = router.policy();
        if (policy != null) {
            return JsonSchemas.empty().put(EVERY.name(), policy.every()).put(SHA256, sha256);
        }
        return JsonSchemas.empty().put(key(), hasFile() ? "from a file" : RANDOM);
    }

    public static ObjectNode schema() {
        ObjectNode keys = JsonSchemas.empty();
        keys.set(
                "weights",
                JsonSchemas.described("A file of source, target and weight, or `random`.", JsonSchemas.type("string")));
        keys.set("paths", JsonSchemas.described("A file of path and share.", JsonSchemas.type("string")));
        keys.set(
                POLICY,
                JsonSchemas.described("A folder beside the sweep, with a policy.yaml.", JsonSchemas.type("string")));
        keys.set(EVERY.name(), EVERY.schema());
        keys.set(
                SHA256,
                JsonSchemas.described(
                        "The policy's hash, to name one that is not at hand. In a dataset's config, also a file's.",
                        JsonSchemas.type("string")));
        return JsonSchemas.described(
                "Routers of your own, to list in routers.",
                JsonSchemas.byName(JsonSchemas.mapping(keys).put("minProperties", 1)));
    }
}
