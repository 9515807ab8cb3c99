package io.netloom.sweep;

import io.netloom.model.Engine;
import io.netloom.model.Engines;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.key.KeyValues;
import java.util.List;
import java.util.function.Function;

/** Turns a document into a sweep, or says what is wrong with it. */
final class SweepReader {
    /** Editors find the schema of a JSON file through it. */
    static final String SCHEMA_KEY = "$schema";

    private SweepReader() {}

    /** A sweep for the version of the engine that this process has. */
    static Sweep read(Node root, String usualName, Function<EpisodeSpec.Network, TopologyLevels.Source> files) {
        Engine engine = SweepKeys.ENGINE.read(root).flatMap(Engines::named).orElseGet(Engines::usual);
        return read(root, usualName, engine.version(), files);
    }

    static Sweep read(
            Node root,
            String usualName,
            EngineVersion model,
            Function<EpisodeSpec.Network, TopologyLevels.Source> files) {
        Engine engine = Engines.reading(model);
        ForeignKeys.refuse(root, engine);
        KeyValues values = SweepKeys.all(engine).read(root, SCHEMA_KEY).with(SweepKeys.NAME, name(root, usualName));
        var designKeys = new DesignKeys(root, EngineKeys.of(engine));
        var topologies = new TopologyLevels(
                designKeys.topologyLevels(),
                designKeys.designedTopologies(),
                files.apply(SweepKeys.network(engine, values)));
        Design design = designKeys.read(topologies);
        List<Holdout> holdout = Holdout.readAll(root.getOrEmpty(SweepKeys.HOLDOUT.name()), design.cells(), topologies);
        Sweep sweep = new Sweep(
                new SweepSettings(model, engine, values, design, holdout), topologies.warnings(design.topologies()));
        SweepLimits.check(sweep, root);
        return sweep;
    }

    static String name(Node root, String usualName) {
        return SweepKeys.NAME.read(root).orElse(usualName);
    }
}
