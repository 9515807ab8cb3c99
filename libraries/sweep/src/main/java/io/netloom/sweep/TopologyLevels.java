package io.netloom.sweep;

import io.netloom.model.topology.Topologies;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.experiment.RouterLevel;
import io.netloom.sweep.formats.SizeTable;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.key.KeyForms;
import io.netloom.sweep.key.SweepKey;
import io.netloom.sweep.topology.NodeLookup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that {@code design.topology} may use: generators, the levels of {@code levels.topology}, and globs. */
final class TopologyLevels {
    static final SweepKey<Integer> STEPS_PER_MATRIX = SweepKey.of(
            "steps_per_matrix",
            "Makes demands a series: the steps for which each matrix holds.",
            KeyForms.whole(1, SweepLimits.STEPS),
            null);

    /** The first release's generators. A later one gives way to a level of its name, which a sweep may have had before it. */
    private static final Set<String> RESERVED =
            Set.of("barabasi_albert", "watts_strogatz", "erdos_renyi", "waxman", "grid", "fat_tree");

    /** Turns one entry of {@code levels.topology} into its levels, reading each file only as the stream comes to it. */
    interface Source {
        Stream<Loaded> load(String name, Node entry);

        default RouterFile open(RouterLevel router) {
            return RouterFile.stored(router);
        }

        default List<SizeTable.SizePoint> transferSizes(Node file) {
            throw file.error(SweepFile.NO_FILES);
        }

        /** The hash of the folder of a policy that the sweep gives none for. */
        default String hashOf(RouterLevel policy) {
            throw policy.where()
                    .error("a sweep that is sent as text must give the policy's sha256, which `netloom plan` prints."
                            + " Or use `netloom submit`");
        }
    }

    /** {@code nodes} is null unless the topology file has just been read. */
    record Loaded(
            FileTopology topology,
            List<String> warnings,
            @Nullable NodeLookup nodes) {
        Loaded(FileTopology topology, List<String> warnings) {
            this(topology, warnings, null);
        }

        NodeLookup lookup() {
            return nodes == null ? NodeLookup.ofNames(topology.nodeNames()) : nodes;
        }

        Loaded named(String level) {
            return new Loaded(
                    new FileTopology(level, topology.file(), topology.sha256(), topology.nodeNames(), topology.graph()),
                    warnings,
                    nodes);
        }
    }

    private final Map<String, List<String>> meanings = new LinkedHashMap<>();
    private final Map<String, Loaded> levels = new LinkedHashMap<>();

    private final Map<String, Integer> stepsPerMatrix = new HashMap<>();
    private long inputBytes;

    /** {@code designed} is {@code design.topology}, by which the inputs are counted while they are read. */
    TopologyLevels(Node entries, Node designed, Source source, List<RouterFile> routers) {
        Set<String> used = designed.asList().stream()
                .filter(Node::isScalar)
                .map(item -> Words.fold(item.asString().strip()))
                .collect(Collectors.toSet());
        Set<String> taken = new HashSet<>(RESERVED);
        Map<String, List<String>> own = new LinkedHashMap<>();
        entries.entries().forEach((name, entry) -> Choices.define(name, entry, taken));
        entries.entries().forEach((name, entry) -> {
            List<String> members = new ArrayList<>();
            source.load(name, entry).forEachOrdered(loaded -> {
                String level = loaded.topology().level();
                if (!level.equals(name)) {
                    // A glob's file takes the glob's name as a prefix where its own is in use.
                    level = Choices.define(
                            taken.contains(Words.fold(level)) ? name + "_" + level : level, entry, taken);
                }
                if (used.contains(Words.fold(name)) || used.contains(Words.fold(level))) {
                    keep(RouterFile.fit(routers, loaded.named(level)), entry);
                }
                members.add(level);

                own.put(level, List.of(level));
            });
            own.put(name, members);
        });
        Topologies.names().stream()
                .filter(name -> RESERVED.contains(name) || !taken.contains(name))
                .forEach(name -> meanings.put(name, List.of(name)));
        meanings.putAll(own);
    }

    private void keep(Loaded loaded, Node entry) {
        FileTopology level = loaded.topology();
        inputBytes += PackedGraph.bytes(level);
        SweepLimits.checkInputs(entry, level.file(), inputBytes);
        Optional<Integer> steps = STEPS_PER_MATRIX.read(entry);
        if (steps.isPresent() != level.graph().matrices() > 0) {
            throw entry.error("the stored graph of " + level.level()
                    + (steps.isPresent()
                            ? " has no series of demands, so remove "
                            : " has a series of demands, so it needs ")
                    + STEPS_PER_MATRIX.name());
        }
        steps.ifPresent(count -> stepsPerMatrix.put(level.level(), count));
        levels.put(level.level(), loaded);
    }

    /** For the designed levels whose demands are a series. */
    Map<String, Integer> stepsPerMatrix() {
        return Map.copyOf(stepsPerMatrix);
    }

    /** The levels that {@code item} names: one, or all those of a glob. */
    List<String> resolve(Node item) {
        return Objects.requireNonNull(meanings.get(item.oneOf(meanings.keySet())));
    }

    Map<String, FileTopology> files(List<String> used) {
        Map<String, FileTopology> files = new LinkedHashMap<>();
        loaded(used).forEach(level -> files.put(level.topology().level(), level.topology()));
        return files;
    }

    List<String> warnings(List<String> used) {
        return loaded(used).flatMap(level -> level.warnings().stream()).toList();
    }

    private Stream<Loaded> loaded(List<String> used) {
        return used.stream().map(levels::get).filter(Objects::nonNull);
    }
}
