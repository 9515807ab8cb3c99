package io.netloom.sweep;

import io.netloom.model.Engine;
import io.netloom.model.Engines;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.Experiment;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.experiment.RouterLevel;
import io.netloom.sweep.key.KeyValues;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Turns a document into a sweep, or says what is wrong with it. */
final class SweepReader {
    /** Editors find the schema of a JSON file through it. */
    static final String SCHEMA_KEY = "$schema";

    /** Gives a sweep's files, as its network and its calibration need them read. */
    interface FileSources {
        TopologyLevels.Source of(EpisodeSpec.Network network, boolean calibrated);
    }

    private SweepReader() {}

    /** A sweep for the version of the engine that this process has. */
    static Sweep read(Node root, String usualName, FileSources files) {
        Engine engine = SweepKeys.ENGINE.read(root).flatMap(Engines::named).orElseGet(Engines::usual);
        return read(root, usualName, engine.version(), files);
    }

    static Sweep read(Node root, String usualName, EngineVersion model, FileSources files) {
        Engine engine = Engines.reading(model);
        ForeignKeys.refuse(root, engine);
        var routerKeys = new RouterKeys(
                engine,
                RouterLevel.readAll(root.getOrEmpty(SweepKeys.LEVELS.name()).getOrEmpty(DesignKeys.ROUTER)));
        KeyValues values = SweepKeys.all(routerKeys).read(root, SCHEMA_KEY).with(SweepKeys.NAME, name(root, usualName));
        var designKeys = new DesignKeys(root, EngineKeys.of(engine));
        TopologyLevels.Source source = files.of(
                SweepKeys.network(routerKeys, values),
                !SweepKeys.calibrate(routerKeys, values).equals(Experiment.UNCALIBRATED));
        List<RouterLevel> used = routerKeys.used(values);
        List<RouterFile> routerFiles =
                used.stream().filter(RouterLevel::hasFile).map(source::open).toList();
        var topologies =
                new TopologyLevels(designKeys.topologyLevels(), designKeys.designedTopologies(), source, routerFiles);
        Design design = designKeys.read(topologies, source);
        Set<String> warnings = new LinkedHashSet<>();
        routerKeys.own().stream()
                .filter(router -> !used.contains(router))
                .forEach(router -> warnings.add(
                        "levels.router defines " + router.name() + ", which runs only if `routers` lists it"));
        List<Cell> cells = design.cells(values.get(SweepKeys.STEPS), warnings::add);
        List<Holdout> holdout = Holdout.readAll(root.getOrEmpty(SweepKeys.HOLDOUT.name()), cells, topologies);
        List<RouterLevel> routers = Stream.concat(
                        routerFiles.stream().map(RouterFile::level),
                        used.stream()
                                .filter(router -> !router.hasFile())
                                .map(router ->
                                        router.needsFolder() ? router.withFolder(source.hashOf(router)) : router))
                .toList();
        Sweep sweep = new Sweep(
                new SweepSettings(model, engine, values, design, cells, routers, holdout),
                Stream.concat(topologies.warnings(design.topologies()).stream(), warnings.stream())
                        .toList());
        ExperimentChecks.check(sweep, root);
        SweepLimits.check(sweep, root);
        return sweep;
    }

    static String name(Node root, String usualName) {
        return SweepKeys.NAME.read(root).orElse(usualName);
    }
}
