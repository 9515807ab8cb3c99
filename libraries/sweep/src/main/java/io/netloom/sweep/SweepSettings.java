package io.netloom.sweep;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.model.Engine;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.schemas.spec.SweepSpec;
import io.netloom.sweep.experiment.RouterLevel;
import io.netloom.sweep.key.KeyGroup;
import io.netloom.sweep.key.KeyValues;
import io.netloom.sweep.key.SweepKey;
import java.util.List;
import java.util.function.Function;

/**
 * A sweep's keys, checked, with what they resolve to.
 *
 * @param model the engine and version that makes the sweep's rows, or made them
 * @param engine this process's engine of that id, whose version may be later
 * @param ownRouters those of the user's that the sweep runs or calibrates by
 */
record SweepSettings(
        EngineVersion model,
        Engine engine,
        KeyValues values,
        Design design,
        List<Cell> cells,
        List<RouterLevel> ownRouters,
        List<Holdout> holdout) {
    <T> T get(SweepKey<T> key) {
        return values.get(key);
    }

    RouterKeys routerKeys() {
        return new RouterKeys(engine, ownRouters);
    }

    /** {@code file} and {@code router} write entries of {@code levels}. The text is hashed, so it is the same on every JDK. */
    ObjectNode write(
            KeyGroup keys,
            Function<SweepSpec.FileTopology, ObjectNode> file,
            Function<RouterLevel, ObjectNode> router) {
        ObjectNode levels = DesignKeys.levelsJson(design, file);
        ownRouters.forEach(own -> levels.withObjectProperty(DesignKeys.ROUTER).set(own.name(), router.apply(own)));
        return keys.write(values.with(SweepKeys.DESIGN, design.json())
                .with(SweepKeys.HOLDOUT, Holdout.write(holdout))
                .with(SweepKeys.LEVELS, levels));
    }
}
