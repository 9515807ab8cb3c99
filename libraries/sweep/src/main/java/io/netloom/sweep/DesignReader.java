package io.netloom.sweep;

import io.netloom.schemas.spec.EpisodeSpec.Level;
import io.netloom.schemas.spec.EpisodeSpec.Traffic;
import io.netloom.sweep.document.Node;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Reads {@code design}, resolving its names among the built-in ones and those of {@code levels}. */
final class DesignReader {
    private final Node design;
    private final Node levels;

    DesignReader(Node root) {
        design = root.getOrEmpty("design").allowKeys(Cell.FACTORS);
        levels = root.getOrEmpty("levels").allowKeys("topology", "traffic_profile", "load_level", "dynamics_level");
    }

    Design read(TopologyLevels topologies) {
        Node named = design.get("topology")
                .orElseThrow(() ->
                        design.error("a sweep needs design.topology, such as `design: {topology: [barabasi_albert]}`"));
        List<String> names = Choices.distinct(named, topologies::resolve);
        List<Integer> sizes = design.get("size")
                .map(list -> Choices.distinct(
                        list, size -> List.of(size.asInt(SweepLimits.FEWEST_GENERATED, SweepLimits.NODES))))
                .orElse(List.of(32));
        Design read = new Design(
                names,
                topologies.files(names),
                sizes,
                factor("traffic_profile", "bursty", BuiltIn.TRAFFIC, Traffic::name, DesignReader::traffic),
                factor(
                        "load_level",
                        "moderate",
                        BuiltIn.LOADS,
                        Level::name,
                        (name, value) -> new Level(name, value.asDouble(1e-6, 1000))),
                factor(
                        "dynamics_level",
                        "moderate",
                        BuiltIn.DYNAMICS,
                        Level::name,
                        (name, value) -> new Level(name, value.asDouble(0, 1000))));
        SweepLimits.atMost(design, "the design has %s cells", read.cellCount(), SweepLimits.INT16);
        return read;
    }

    private <T> List<T> factor(
            String factor, String usual, List<T> builtIn, Function<T, String> nameOf, BiFunction<String, Node, T> own) {
        Map<String, T> known = new LinkedHashMap<>();
        builtIn.forEach(level -> known.put(nameOf.apply(level), level));
        SweepLimits.atMost(
                levels.getOrEmpty(factor),
                "there are %s levels",
                levels.getOrEmpty(factor).entries().size(),
                SweepLimits.LISTED);
        Set<String> taken = new HashSet<>(known.keySet());
        levels.getOrEmpty(factor)
                .entries()
                .forEach((name, value) -> known.put(Choices.define(name, value, taken), own.apply(name, value)));
        return design.get(factor).map(list -> Choices.names(list, known.keySet())).orElse(List.of(usual)).stream()
                .map(name -> Objects.requireNonNull(known.get(name)))
                .toList();
    }

    private static Traffic traffic(String name, Node node) {
        node.allowKeys("p_idle_to_burst", "p_burst_to_idle", "burst_ratio", "hotspot_share");
        Traffic usual = BuiltIn.BURSTY;
        Traffic traffic = new Traffic(
                name,
                node.get("p_idle_to_burst").map(p -> p.asDouble(0, 1)).orElse(usual.pIdleToBurst()),
                node.get("p_burst_to_idle").map(p -> p.asDouble(0, 1)).orElse(usual.pBurstToIdle()),
                node.get("burst_ratio").map(ratio -> ratio.asDouble(1, 1e6)).orElse(usual.burstRatio()),
                node.get("hotspot_share").map(share -> share.asDouble(0, 1)).orElse(usual.hotspotShare()));
        if (traffic.pIdleToBurst() + traffic.pBurstToIdle() == 0) {
            throw node.error(
                    "p_idle_to_burst and p_burst_to_idle are both 0, so a flow has no state to start in. Raise one");
        }
        return traffic;
    }
}
