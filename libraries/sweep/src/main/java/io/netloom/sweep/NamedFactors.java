package io.netloom.sweep;

import static io.netloom.sweep.key.KeyForms.number;
import static io.netloom.sweep.key.SweepKey.writtenAlways;
import static java.util.Map.entry;

import io.netloom.schemas.spec.EpisodeSpec.Level;
import io.netloom.schemas.spec.EpisodeSpec.Traffic;
import io.netloom.schemas.spec.PacketTraffic;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.experiment.Dynamics;
import io.netloom.sweep.key.KeyForm;
import io.netloom.sweep.key.KeyGroup;
import io.netloom.sweep.key.KeyValues;
import io.netloom.sweep.key.SweepKey;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Traffic, load and dynamics: their built-in levels, and the keys that define one's own. */
final class NamedFactors {
    private static final SweepKey<Double> TO_BURST =
            writtenAlways("p_idle_to_burst", "The chance in a step that a burst starts.", number(0, 1), 0.02);
    private static final SweepKey<Double> TO_IDLE =
            writtenAlways("p_burst_to_idle", "The chance in a step that a burst ends.", number(0, 1), 0.1);
    private static final SweepKey<Double> RATIO =
            writtenAlways("burst_ratio", "The burst rate over the idle rate.", number(1, 1e6), 8.0);
    private static final SweepKey<Double> HOTSPOT =
            writtenAlways("hotspot_share", "The share of flows that end at 5% of the nodes.", number(0, 1), 0.0);

    /** The keys of a traffic profile with two states. */
    static final KeyGroup CHANCES = KeyGroup.of(TO_BURST, TO_IDLE, RATIO);

    /** The keys of a traffic profile that say where flows end. */
    static final KeyGroup ENDS = KeyGroup.of(HOTSPOT);

    static final NamedFactor<Double, Level> LOAD = new NamedFactor<>(
            "load_level",
            "The busiest link's load: light 0.5, moderate 1, heavy 2.",
            List.of(entry("light", 0.5), entry("moderate", 1.0), entry("heavy", 2.0)),
            "moderate",
            "The share of its capacity that the busiest link is asked for; with `calibrate: none`, a factor.",
            number(1e-6, 1000),
            Level::new);

    static final NamedFactor<Dynamics, Map.Entry<String, Dynamics>> DYNAMICS = new NamedFactor<>(
            "dynamics_level",
            "Failures per edge and 1,000 steps: static 0, moderate 0.05, severe 0.2.",
            List.of(
                    entry("static", Dynamics.at(0)),
                    entry("moderate", Dynamics.at(0.05)),
                    entry("severe", Dynamics.at(0.2))),
            "moderate",
            "Failures per edge and 1,000 steps, or the events themselves.",
            Dynamics.FORM,
            Map::entry);

    private NamedFactors() {}

    static List<NamedFactor<?, ?>> all(EngineKeys engine) {
        return List.of(traffic(engine), LOAD, DYNAMICS);
    }

    static NamedFactor<KeyValues, Traffic> traffic(EngineKeys engine) {
        KeyForm<KeyValues> profile = engine.profile();
        return new NamedFactor<>(
                "traffic_profile",
                "How flows burst and where they end.",
                List.of(
                        entry("poisson", bursts(0, 1, 1)),
                        entry("bursty", KeyValues.DEFAULTS),
                        entry("microburst", bursts(0.03, 0.5, 16)),
                        entry("hotspot", KeyValues.DEFAULTS.with(HOTSPOT, 0.5))),
                "bursty",
                "Traffic of your own.",
                new KeyForm<>(node -> checked(profile.reader().apply(node), node), profile.writer(), profile.schema()),
                engine::traffic);
    }

    static Traffic traffic(String name, KeyValues profile, @Nullable PacketTraffic packets) {
        return new Traffic(
                name, profile.get(TO_BURST), profile.get(TO_IDLE), profile.get(RATIO), profile.get(HOTSPOT), packets);
    }

    private static KeyValues bursts(double toBurst, double toIdle, double ratio) {
        return KeyValues.DEFAULTS.with(TO_BURST, toBurst).with(TO_IDLE, toIdle).with(RATIO, ratio);
    }

    private static KeyValues checked(KeyValues profile, Node node) {
        if (profile.get(TO_BURST) + profile.get(TO_IDLE) == 0) {
            throw node.error(
                    "p_idle_to_burst and p_burst_to_idle are both 0, so a flow has no state to start in. Raise one");
        }
        return profile;
    }
}
