package io.netloom.sweep;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.EpisodeSpec.Traffic;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.PacketTraffic.TimingKind;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.key.KeyForm;
import io.netloom.sweep.key.KeyGroup;
import io.netloom.sweep.key.KeyValues;
import io.netloom.sweep.packet.PacketLimits;
import io.netloom.sweep.packet.PacketNetworkKeys;
import io.netloom.sweep.packet.PacketProfileKeys;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The keys of the packet engine. */
record PacketKeys() implements EngineKeys {
    @Override
    public String id() {
        return "packet";
    }

    @Override
    public KeyGroup top() {
        return KeyGroup.of(PacketNetworkKeys.STEP);
    }

    @Override
    public KeyGroup links() {
        return PacketNetworkKeys.LINKS;
    }

    @Override
    public KeyGroup profileKeys() {
        return keysFor(TimingKind.MMPP).and(PacketProfileKeys.PERIODS);
    }

    @Override
    public List<String> levelKeys() {
        return List.of("scenario", "speed_unit", "delay_unit");
    }

    @Override
    public EpisodeSpec.Network network(KeyValues sweep, KeyValues network, double flowsPerNode) {
        return EpisodeSpec.Network.of(PacketNetworkKeys.network(sweep, network), flowsPerNode);
    }

    @Override
    public KeyForm<KeyValues> profile() {
        return new KeyForm<>(
                this::readProfile,
                profile -> keysFor(profile.get(PacketProfileKeys.ARRIVALS)).write(profile),
                profileKeys()::schema);
    }

    @Override
    public Traffic traffic(String name, KeyValues profile) {
        return NamedFactors.traffic(name, profile, PacketProfileKeys.traffic(profile));
    }

    @Override
    public boolean fits(FixedGraph graph) {
        return graph.real() != null;
    }

    @Override
    public void check(EpisodeOutline cell, String graph, Node root) {
        PacketLimits.check(cell, graph, root);
    }

    @Override
    public Stream<String> warnings(Sweep sweep) {
        return IntStream.range(0, sweep.plan().cells())
                .mapToObj(sweep.plan()::episode)
                .flatMap(PacketLimits::warnings)
                .distinct();
    }

    private static KeyGroup keysFor(TimingKind arrivals) {
        KeyGroup own =
                switch (arrivals) {
                    case MMPP -> NamedFactors.CHANCES;
                    case ON_OFF -> PacketProfileKeys.PERIODS;
                    case POISSON, CONSTANT -> KeyGroup.of();
                };
        return PacketProfileKeys.COMMON.and(own).and(NamedFactors.ENDS);
    }

    private KeyValues readProfile(Node node) {
        KeyValues profile = profileKeys().read(node);
        TimingKind arrivals = profile.get(PacketProfileKeys.ARRIVALS);
        node.entries().forEach((key, value) -> {
            if (!keysFor(arrivals).names().contains(key)) {
                throw value.error("is only for `arrivals: "
                        + (NamedFactors.CHANCES.names().contains(key) ? "mmpp" : "on_off") + "`, and this profile has "
                        + arrivals.name().toLowerCase(Locale.ROOT));
            }
        });
        if (arrivals == TimingKind.ON_OFF) {
            PacketProfileKeys.PERIODS.names().forEach(node::require);
        }
        return profile;
    }
}
