package io.netloom.sweep;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.EpisodeSpec.Traffic;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.PacketTraffic;
import io.netloom.schemas.spec.PacketTraffic.TimingKind;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.formats.SizeTable;
import io.netloom.sweep.key.KeyForm;
import io.netloom.sweep.key.KeyGroup;
import io.netloom.sweep.key.KeyValues;
import io.netloom.sweep.packet.PacketLimits;
import io.netloom.sweep.packet.PacketNetworkKeys;
import io.netloom.sweep.packet.PacketProfileKeys;
import io.netloom.sweep.packet.TransferKeys;
import io.netloom.sweep.packet.TransferLimits;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The keys of the packet engine. */
record PacketKeys(TransferKeys transfers) implements EngineKeys {
    PacketKeys() {
        this(new TransferKeys(file -> {
            throw file.error(SweepFile.NO_FILES);
        }));
    }

    @Override
    public PacketKeys readingSizesWith(Function<Node, List<SizeTable.SizePoint>> files) {
        return new PacketKeys(new TransferKeys(files));
    }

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
        return openLoopKeys().and(transfers.group());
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
        return new KeyForm<>(this::readProfile, profile -> keysFor(profile).write(profile), profileKeys()::schema);
    }

    @Override
    public Traffic traffic(String name, KeyValues profile) {
        return NamedFactors.traffic(
                name,
                profile,
                transfers
                        .traffic(profile)
                        .map(traffic -> PacketTraffic.of(traffic, profile.get(PacketProfileKeys.CLASSES)))
                        .orElseGet(() -> PacketProfileKeys.traffic(profile)));
    }

    @Override
    public boolean fits(FixedGraph graph) {
        return graph.real() != null;
    }

    @Override
    public void check(EpisodeOutline cell, String graph, Node root) {
        PacketLimits.check(cell, graph, root);
        TransferLimits.check(cell.spec(), root);
    }

    @Override
    public Stream<String> warnings(Sweep sweep) {
        long loads = IntStream.range(0, sweep.plan().cells())
                .mapToObj(sweep.plan()::cell)
                .filter(cell -> cell.topology().scenario().isEmpty())
                .map(Cell::load)
                .distinct()
                .count();
        return IntStream.range(0, sweep.plan().cells())
                .mapToObj(sweep.plan()::episode)
                .flatMap(spec -> Stream.concat(PacketLimits.warnings(spec), TransferLimits.warnings(spec, loads)))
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

    private static KeyGroup openLoopKeys() {
        return keysFor(TimingKind.MMPP).and(PacketProfileKeys.PERIODS);
    }

    private KeyGroup keysFor(KeyValues profile) {
        return TransferKeys.hasTransport(profile)
                ? transfers.group().and(KeyGroup.of(PacketProfileKeys.CLASSES)).and(NamedFactors.ENDS)
                : keysFor(profile.get(PacketProfileKeys.ARRIVALS));
    }

    private KeyValues readProfile(Node node) {
        KeyValues profile = profileKeys().read(node);
        node.entries().forEach((key, value) -> {
            if (!keysFor(profile).names().contains(key)) {
                throw value.error(whyNot(key, profile));
            }
        });
        if (TransferKeys.hasTransport(profile)) {
            transfers.requireSizes(node);
        } else if (profile.get(PacketProfileKeys.ARRIVALS) == TimingKind.ON_OFF) {
            PacketProfileKeys.PERIODS.names().forEach(node::require);
        }
        return profile;
    }

    private String whyNot(String key, KeyValues profile) {
        if (TransferKeys.hasTransport(profile)) {
            return "is not for a profile with a transport, whose transfers start at Poisson times and whose packets follow from `mss`";
        }
        if (transfers.group().names().contains(key)) {
            return "is only for a profile with a transport. Add `transport: newreno`, cubic or dctcp";
        }
        return "is only for `arrivals: " + (NamedFactors.CHANCES.names().contains(key) ? "mmpp" : "on_off")
                + "`, and this profile has "
                + profile.get(PacketProfileKeys.ARRIVALS).name().toLowerCase(Locale.ROOT);
    }
}
