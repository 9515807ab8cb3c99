package io.netloom.sweep;

import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.ScriptedEvent;
import java.util.Collection;
import java.util.List;

/** One combination of the five factors. {@code events} are those that its dynamics level places on its topology. */
public record Cell(
        EpisodeSpec.Topology topology,
        EpisodeSpec.Traffic traffic,
        EpisodeSpec.Level load,
        EpisodeSpec.Level dynamics,
        List<ScriptedEvent> events) {

    /** The factors' keys, in the order in which cells are numbered. */
    public static final List<String> FACTORS =
            List.of("topology", "size", "traffic_profile", "load_level", "dynamics_level");

    /** This cell's value of one of the {@link #FACTORS}, as the dataset shows it. */
    public String value(String factor) {
        return switch (factor) {
            case "topology" -> topology.name();
            case "size" -> Integer.toString(topology.size());
            case "traffic_profile" -> traffic.name();
            case "load_level" -> load.name();
            case "dynamics_level" -> dynamics.name();
            default -> throw new IllegalArgumentException("no factor is named " + factor);
        };
    }

    /** Its values but for those of some factors. If those are paired, cells with the same are twins. */
    public List<String> apartFrom(Collection<String> factors) {
        return FACTORS.stream()
                .filter(factor -> !factors.contains(factor))
                .map(this::value)
                .toList();
    }
}
