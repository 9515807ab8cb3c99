package io.netloom.sweep;

import io.netloom.schemas.BadInput;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.OwnInputs;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import io.netloom.sweep.TopologyLevels.Loaded;
import io.netloom.sweep.experiment.RouterLevel;
import io.netloom.sweep.formats.ReadingRules;
import io.netloom.sweep.topology.TopologyFile;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The graphs of the dataset that a sweep resumes. They stand in for files that are gone, or that are now read otherwise. */
record KeptGraphs(Supplier<Optional<Sweep>> stored, EpisodeSpec.Network network) {

    /** A topology file and its demands, read by the given rules. */
    interface LevelFiles {
        String sha256();

        TopologyFile withDemands(ReadingRules reading);

        TopologyFile alone();
    }

    /** {@code gone} is the level's file at {@code path}, or its demands. */
    Optional<Loaded> forMissing(String level, String path, String gone) {
        return stored.get().stream()
                .flatMap(sweep -> sweep.spec().topologies().stream())
                .filter(copy -> copy.level().equals(level) && isNamed(path, copy.file()))
                .findFirst()
                .map(copy -> new Loaded(
                        copy, List.of(gone + " is gone, so the dataset's own copy of its graph and demands is used")));
    }

    /** The dataset's router of the same name and kind, if it was made from a file of the same name. */
    Optional<RouterLevel> router(RouterLevel wanted) {
        return stored.get().stream()
                .flatMap(sweep -> sweep.ownRouters().stream())
                .filter(copy -> copy.router().equals(wanted.router()) && isNamed(wanted.file(), copy.file()))
                .findFirst();
    }

    /** The dataset's policy of the same router and folder. */
    Optional<RouterLevel> policy(RouterLevel wanted) {
        return stored.get().stream()
                .flatMap(sweep -> sweep.ownRouters().stream())
                .filter(copy ->
                        copy.router().equals(wanted.withFolder(copy.sha256()).router()))
                .findFirst();
    }

    private static boolean isNamed(String path, String fileName) {
        return ("/" + path.replace('\\', '/')).endsWith("/" + fileName);
    }

    /** What that router has for a level, if the level still has the same edges. */
    Optional<OwnInputs.OwnRouting> routing(RouterLevel router, FileTopology level) {
        return stored.get().stream()
                .flatMap(sweep -> sweep.spec().topologies().stream())
                .filter(copy -> copy.level().equals(level.level()))
                .map(FileTopology::graph)
                .filter(copy -> Arrays.equals(copy.edgeU(), level.graph().edgeU())
                        && Arrays.equals(copy.edgeV(), level.graph().edgeV()))
                .flatMap(copy -> copy.ownOrNone().routing(router.name()).stream())
                .findFirst();
    }

    /**
     * What the files give, unless the dataset was made from the same files and holds something else.
     *
     * @param entry the key in {@code levels.topology}, which a glob's level may have in front of its name
     */
    Loaded read(String entry, String level, LevelFiles files) {
        TopologyFile file;
        try {
            file = files.withDemands(ReadingRules.CURRENT);
        } catch (BadInput refusal) {
            return copies(entry, level)
                    .filter(copy -> copy.sha256().equals(files.sha256()) && wasMisread(copy.graph(), files))
                    .findFirst()
                    .map(copy -> standIn(level, copy, "would now be refused (" + refusal.getMessage() + ")"))
                    .orElseThrow(() -> refusal);
        }
        return copies(entry, level)
                .filter(copy -> copy.sha256().equals(file.sha256())
                        && !same(copy.graph(), file.graph())
                        && wasMisread(copy.graph(), files))
                .findFirst()
                .map(copy -> standIn(level, copy, "is now read differently"))
                .orElseGet(() -> new Loaded(
                        new FileTopology(level, file.fileName(), file.sha256(), file.nodeNames(), file.graph()),
                        file.warnings().stream()
                                .map(warning -> file.fileName() + ": " + warning)
                                .toList(),
                        file.nodes()));
    }

    /** On another network, any file gives another graph. No release has misread one for the packet engine, or with further inputs. */
    private Stream<FileTopology> copies(String entry, String level) {
        return stored
                .get()
                .filter(sweep -> network.packets() == null && sweep.network().packets() == null)
                .filter(sweep -> Arrays.equals(sweep.network().capacities(), network.capacities())
                        && Arrays.equals(sweep.network().latencies(), network.latencies()))
                .stream()
                .flatMap(sweep -> sweep.spec().topologies().stream())
                .filter(copy -> copy.graph().own() == null)
                .filter(copy -> copy.level().equals(level) || copy.level().equals(entry + "_" + level));
    }

    /** The topology file is known to be the same. So either its links are read otherwise, or the demands explain it. */
    private static boolean wasMisread(FixedGraph kept, LevelFiles files) {
        return graphOf(files::alone)
                        .filter(now -> same(
                                now.withDemands(kept.demandSource(), kept.demandSink(), kept.demandWeight()), kept))
                        .isEmpty()
                || graphOf(() -> files.withDemands(ReadingRules.FIRST_RELEASE))
                        .filter(then -> same(then, kept))
                        .isPresent();
    }

    private static Optional<FixedGraph> graphOf(Supplier<TopologyFile> reading) {
        try {
            return Optional.of(reading.get().graph());
        } catch (BadInput refused) {
            return Optional.empty();
        }
    }

    private static boolean same(FixedGraph one, FixedGraph other) {
        return PackedGraph.hashOfArrays(one).equals(PackedGraph.hashOfArrays(other));
    }

    private static Loaded standIn(String level, FileTopology copy, String change) {
        String warning = "the level " + level + " (" + copy.file() + ") " + change
                + ". The dataset goes on with the graph and demands that it was made with, which may be misread; for the"
                + " file as it is read now, start another dataset";
        return new Loaded(copy, List.of(warning)).named(level);
    }
}
