package io.netloom.sweep;

import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.experiment.RouterLevel;
import io.netloom.sweep.experiment.Stretches;
import org.jspecify.annotations.Nullable;

/** What the user's routers, demands as given and series of matrices ask of the rest of a sweep. */
final class ExperimentChecks {
    private ExperimentChecks() {}

    static void check(Sweep sweep, Node root) {
        Plan plan = sweep.plan();
        for (int cell = 0; cell < plan.cells(); cell++) {
            EpisodeSpec spec = plan.episode(cell);
            EpisodeSpec.Topology topology = spec.topology();
            for (RouterLevel router : sweep.ownRouters()) {
                if (router.hasFile() && topology.graph() == null) {
                    throw router.where()
                            .error(Words.quote(router.file())
                                    + " belongs to a topology from a file, and the design also has " + topology.name()
                                    + ", which is generated. Use it in a sweep of its own, or use {weights: random}");
                }
            }
            if (!spec.experimentOrNone().isCalibrated()
                    && topology.own().demandUnit() == null
                    && topology.scenario().isEmpty()) {
                throw root.require("network")
                        .require("calibrate")
                        .error("none takes demands as their files give them, and " + topology.name()
                                + lack(topology.graph())
                                + ". Name a topology file with demands, or calibrate by a router");
            }
        }
        plan.series().forEach((level, series) -> checkSeries(level, series, plan, root));
    }

    private static String lack(@Nullable FixedGraph file) {
        return file == null || file.demandWeight().length == 0 ? " draws its own" : " was stored without their unit";
    }

    private static void checkSeries(String level, Stretches series, Plan plan, Node root) {
        Node levels = root.require("levels").require("topology");
        Node where = levels.get(level).orElse(levels);
        for (int split = 0; split < SplitShares.NAMES.size(); split++) {
            String name = SplitShares.NAMES.get(split);
            series.shortage(split, name, plan.replicatesIn(name)).ifPresent(why -> {
                throw where.error("the series of " + level + " " + why);
            });
        }
        if (!series.hasTrainTraffic()) {
            throw where.error(
                    "the series of " + level + " has no demand in its train part, on which load is calibrated");
        }
    }
}
