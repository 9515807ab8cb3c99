package io.netloom.sweep;

import io.netloom.schemas.spec.Experiment;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.OwnInputs;
import io.netloom.sweep.document.TextFile;
import io.netloom.sweep.experiment.RouterLevel;
import io.netloom.sweep.formats.PathTable;
import io.netloom.sweep.formats.WeightTable;
import io.netloom.sweep.topology.OwnPaths;
import io.netloom.sweep.topology.OwnWeights;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The file of one of the user's routers, or what stands in for it. {@code level} has its name and hash. */
record RouterFile(RouterLevel level, Fitting fitting) {
    private static final int MEGABYTES = 64;

    /** Gives what the file says for one topology. */
    interface Fitting {
        OwnInputs.OwnRouting to(TopologyLevels.Loaded topology, List<String> warnings);
    }

    /** For a dataset's config, whose graphs hold it. */
    static RouterFile stored(RouterLevel level) {
        if (level.sha256().isEmpty()) {
            throw level.where().error(SweepFile.NO_FILES);
        }
        return new RouterFile(
                level,
                (loaded, warnings) -> loaded.topology()
                        .graph()
                        .ownOrNone()
                        .routing(level.name())
                        .filter(routing ->
                                routing.paths().isEmpty() == level.key().equals("weights"))
                        .orElseThrow(() -> level.where()
                                .error("the stored graph of "
                                        + loaded.topology().level() + " has no " + level.key() + " for " + level.name()
                                        + ". To read the file, remove the router's sha256")));
    }

    /** The dataset that the sweep resumes stands in for a file that is gone. */
    static RouterFile read(RouterLevel level, SweepFolder folder, KeptGraphs kept) {
        Optional<RouterLevel> copy = kept.router(level);
        if (copy.isPresent() && folder.lacks(level.where())) {
            return new RouterFile(copy.get(), (loaded, warnings) -> {
                warnings.add("is gone, so the dataset's own copy is used");
                return kept.routing(level, loaded.topology()).orElseThrow(() -> folder.noSuchFile(level.where()));
            });
        }
        Path path = folder.existing(level.where());
        TextFile content = TextFile.read(path, level.key() + " file", MEGABYTES);
        Fitting parsed = parse(level, content.text(), path.toString());
        boolean unchanged =
                copy.filter(before -> before.sha256().equals(content.sha256())).isPresent();
        // Without its topology file, a graph has lost the ids by which this file may name its nodes.
        return new RouterFile(
                level.from(String.valueOf(path.getFileName()), content.sha256()),
                (loaded, warnings) -> Optional.of(loaded.topology())
                        .filter(topology -> unchanged && loaded.nodes() == null)
                        .flatMap(topology -> kept.routing(level, topology))
                        .orElseGet(() -> parsed.to(loaded, warnings)));
    }

    /** The topology with what all these files say for it, and with no other router's. */
    static TopologyLevels.Loaded fit(List<RouterFile> files, TopologyLevels.Loaded loaded) {
        List<String> warnings = new ArrayList<>(loaded.warnings());
        List<OwnInputs.OwnRouting> routings = new ArrayList<>();
        for (RouterFile file : files) {
            List<String> notes = new ArrayList<>();
            routings.add(file.fitting.to(loaded, notes));
            notes.forEach(note -> warnings.add(file.level.file() + ": " + note));
        }
        FixedGraph graph = loaded.topology().graph();
        return new TopologyLevels.Loaded(
                loaded.topology().withGraph(graph.with(graph.ownOrNone().withRoutings(List.copyOf(routings)))),
                warnings);
    }

    private static Fitting parse(RouterLevel level, String text, String source) {
        if (level.router().basis() == Experiment.RouterBasis.PATHS) {
            PathTable paths = PathTable.parse(text, source);
            return (loaded, warnings) -> new OwnInputs.OwnRouting(
                    level.name(), new double[0], OwnPaths.of(paths, loaded.topology(), loaded.lookup(), warnings));
        }
        WeightTable weights = WeightTable.parse(text, source);
        return (loaded, warnings) -> new OwnInputs.OwnRouting(
                level.name(), OwnWeights.of(weights, loaded.topology(), loaded.lookup(), warnings), List.of());
    }
}
