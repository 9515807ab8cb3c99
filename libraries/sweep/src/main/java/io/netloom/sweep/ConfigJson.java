package io.netloom.sweep;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.EpisodeSpec.Level;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import io.netloom.sweep.document.Node;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Writes a sweep with every default filled in. The text is the same on every JDK, since it is hashed. */
final class ConfigJson {
    private ConfigJson() {}

    /** {@code file} writes the entry of one file topology. Levels that the design does not use are left out. */
    static ObjectNode write(SweepSettings settings, Function<FileTopology, ObjectNode> file) {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("name", settings.name())
                .put("seed", settings.seed())
                .put("steps", settings.steps())
                .put("replicates", settings.replicates())
                .put("episodes_per_shard", settings.episodesPerShard());
        settings.routers().forEach(json.putArray("routers")::add);
        design(json.putObject("design"), settings.design());
        ObjectNode splits = json.putObject("splits");
        for (int s = 0; s < SplitShares.NAMES.size(); s++) {
            splits.put(SplitShares.NAMES.get(s), settings.splits().shares().get(s));
        }
        network(json.putObject("network"), settings.network());
        telemetry(json.putObject("telemetry"), settings.telemetry());
        ObjectNode holdout = json.putObject("holdout");
        settings.holdout().forEach(rule -> holdout(holdout.putObject(rule.name()), rule));
        levels(json.putObject("levels"), settings.design(), file);
        json.putArray("caches")
                .addAll(settings.caches().stream().map(Node::toJson).toList());
        return json;
    }

    static BigDecimal number(double value) {
        return shortest(value, decimal -> decimal.doubleValue() == value);
    }

    /** The fewest digits that {@code readsBack}. {@code Double.toString} differs between JDKs. */
    static BigDecimal shortest(double value, Predicate<BigDecimal> readsBack) {
        BigDecimal exact = new BigDecimal(value);
        BigDecimal decimal = Stream.iterate(1, digits -> digits + 1)
                .map(digits -> exact.round(new MathContext(digits)))
                .filter(readsBack)
                .findFirst()
                .orElseThrow();
        return decimal.setScale(Math.max(0, decimal.scale()));
    }

    private static void design(ObjectNode json, Design design) {
        design.topologies().forEach(json.putArray("topology")::add);
        design.sizes().forEach(json.putArray("size")::add);
        design.traffic().stream().map(EpisodeSpec.Traffic::name).forEach(json.putArray("traffic_profile")::add);
        design.loads().stream().map(Level::name).forEach(json.putArray("load_level")::add);
        design.dynamics().stream().map(Level::name).forEach(json.putArray("dynamics_level")::add);
    }

    private static void network(ObjectNode json, EpisodeSpec.Network network) {
        Arrays.stream(network.capacities()).forEach(json.putArray("capacities")::add);
        Arrays.stream(network.latencies()).forEach(json.putArray("latencies")::add);
        json.put("buffer_steps", network.bufferSteps()).put("flows_per_node", number(network.flowsPerNode()));
    }

    private static void telemetry(ObjectNode json, EpisodeSpec.Logging telemetry) {
        if (telemetry.trackedFlows() == SweepLimits.INT16) {
            json.put("tracked_flows", "all");
        } else {
            json.put("tracked_flows", telemetry.trackedFlows());
        }
        json.put("field_stride", telemetry.fieldStride()).put("paths", telemetry.paths());
    }

    private static void holdout(ObjectNode json, Holdout rule) {
        rule.factors().forEach((factor, values) -> {
            if (factor.equals("size")) {
                values.stream().mapToInt(Integer::parseInt).sorted().forEach(json.putArray(factor)::add);
            } else {
                values.forEach(json.putArray(factor)::add);
            }
        });
    }

    private static void levels(ObjectNode json, Design design, Function<FileTopology, ObjectNode> file) {
        design.files()
                .forEach((name, topology) -> json.withObjectProperty("topology").set(name, file.apply(topology)));
        design.traffic().stream()
                .filter(traffic -> !BuiltIn.TRAFFIC.contains(traffic))
                .forEach(traffic -> json.withObjectProperty("traffic_profile")
                        .putObject(traffic.name())
                        .put("p_idle_to_burst", number(traffic.pIdleToBurst()))
                        .put("p_burst_to_idle", number(traffic.pBurstToIdle()))
                        .put("burst_ratio", number(traffic.burstRatio()))
                        .put("hotspot_share", number(traffic.hotspotShare())));
        ownLevels(json, "load_level", design.loads(), BuiltIn.LOADS);
        ownLevels(json, "dynamics_level", design.dynamics(), BuiltIn.DYNAMICS);
    }

    private static void ownLevels(ObjectNode json, String factor, List<Level> used, List<Level> builtIn) {
        used.stream()
                .filter(level -> !builtIn.contains(level))
                .forEach(level -> json.withObjectProperty(factor).put(level.name(), number(level.value())));
    }
}
