package io.netloom.sweep.packet;

import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.Experiment;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.PortKind;
import io.netloom.schemas.spec.TransferTraffic;
import io.netloom.sweep.document.Node;
import java.util.Arrays;
import java.util.stream.Stream;

/** What hosts and transfers ask of the rest of a sweep. */
public final class TransferLimits {
    private TransferLimits() {}

    public static void check(EpisodeSpec spec, Node root) {
        FixedGraph file = spec.topology().graph();
        boolean hasDemands = file != null && file.demandWeight().length > 0;
        String topology = spec.topology().name();
        if (spec.hosts().isPresent()) {
            Node hosts = root.require("network").require("hosts");
            if (hasDemands) {
                throw hosts.error("only hosts would send and receive, but " + topology
                        + " gives demands between its own nodes. Remove the hosts or the demands");
            }
            spec.experimentOrNone().routers().stream()
                    .filter(router -> router.basis() == Experiment.RouterBasis.PATHS)
                    .findFirst()
                    .ifPresent(router -> {
                        throw hosts.error("only hosts would send and receive, but the router " + router.name()
                                + " lists paths between other nodes. Remove the hosts or the router");
                    });
        }
        if (hasDemands
                && spec.transfers().filter(traffic -> traffic.incast() > 1).isPresent()) {
            throw profile(spec, root)
                    .require("incast")
                    .error("an incast draws its own flows, but " + topology + " gives demands. Remove one of the two");
        }
        if (spec.stretch().isPresent() && spec.hasEndlessTransfers()) {
            throw profile(spec, root)
                    .require("transfer_size")
                    .error("an endless transfer has no rate, so it cannot follow the series of demands of " + topology
                            + ". Give the transfers a size");
        }
    }

    private static Node profile(EpisodeSpec spec, Node root) {
        return root.require("levels")
                .require("traffic_profile")
                .require(spec.traffic().name());
    }

    /** Of settings that are allowed, and hardly meant. {@code loads} counts the design's load levels. */
    public static Stream<String> warnings(EpisodeSpec spec, long loads) {
        TransferTraffic traffic = spec.transfers().orElse(null);
        if (traffic == null) {
            return Stream.empty();
        }
        String name = spec.traffic().name();
        Stream.Builder<String> warnings = Stream.builder();
        if (traffic.tcp().transport() == TransferTraffic.TransportKind.DCTCP
                && PacketLimits.ports(spec).stream().noneMatch(port -> canMark(port, traffic.tcp()))) {
            warnings.add(
                    name
                            + " uses dctcp, and no port marks packets, so it acts as newreno. Give a port an `ecn` below its buffer, such as 20 packets");
        }
        if (traffic.isEndless() && loads > 1) {
            warnings.add(
                    name
                            + " has endless transfers, which take what they get, so the load level makes no difference to them");
        }
        if (!traffic.isEndless()
                && spec.experimentOrNone().isCalibrated()
                && spec.load().value() >= 1) {
            warnings.add(
                    "at the load level " + spec.load().name() + " the busiest link cannot keep up with " + name
                            + ", so its transfers pile up, and their slowdown grows with the episode's length. Use a level below 1");
        }
        return warnings.build();
    }

    /** Whether a full segment can find enough ahead of it and still fit. */
    private static boolean canMark(PortKind port, TransferTraffic.TcpSettings tcp) {
        long segment = TransferTraffic.TcpSettings.packetBits(tcp.mss());
        PortKind.MarkingThreshold ecn = port.ecn();
        return ecn != null
                && Arrays.stream(port.buffers())
                        .anyMatch(buffer -> buffer * (port.inBits() ? 1 : segment)
                                >= ecn.ahead() * (ecn.inBits() ? 1 : segment) + segment);
    }
}
