package io.netloom.sweep.packet;

import static java.util.Objects.requireNonNull;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.model.load.LinkRates;
import io.netloom.model.load.OfferedLoad;
import io.netloom.model.packet.clock.Ticks;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.PacketTraffic;
import io.netloom.schemas.spec.PortKind;
import io.netloom.schemas.spec.PortKind.Discipline;
import io.netloom.schemas.spec.RealLinks.ExactFlow;
import io.netloom.schemas.spec.RealLinks.ExactScenario;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.key.Amount;
import io.netloom.sweep.key.Choices;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the packet engine asks of several keys together. */
public final class PacketLimits {
    /** A step's counts have 32 bits. This mean leaves them room for bursts. */
    private static final long PACKETS_IN_A_STEP = 1_000_000_000;

    private PacketLimits() {}

    /** {@code graph} names the cell's graph in a message. */
    public static void check(EpisodeOutline cell, String graph, Node root) {
        EpisodeSpec spec = cell.spec();
        double step = requireNonNull(spec.network().packets()).step();
        Node where = root.getOrEmpty("step");
        if (step * spec.steps() > Ticks.MOST_SECONDS) {
            throw where.error(String.format(
                    Locale.ROOT,
                    "%,d steps of %s are longer than an episode may be, which is %,.0f s",
                    spec.steps(),
                    Amount.TIME.text(step),
                    Ticks.MOST_SECONDS));
        }
        double perSecond = packetsPerSecond(cell);
        Choices.atMost(
                where,
                "a step of " + Amount.TIME.text(step) + " is too long for its counts: on " + graph
                        + " it could have %s packets",
                (long) (perSecond * step),
                PACKETS_IN_A_STEP,
                "Use a step of at most "
                        + Amount.TIME.text(new BigDecimal(PACKETS_IN_A_STEP / perSecond)
                                .round(new MathContext(1, RoundingMode.DOWN))
                                .doubleValue()));
        cell.routers().stream()
                .filter(RouterTraits::needsPaths)
                .forEach(router -> needPaths(router.name(), spec, root.require("routers")));
    }

    /** Of settings that are allowed, and hardly meant. */
    public static Stream<String> warnings(EpisodeSpec spec) {
        Optional<ExactScenario> scenario = spec.topology().scenario();
        PacketTraffic profile = requireNonNull(spec.traffic().packets());
        List<PortKind> ports = ports(spec);
        int largest = scenario.map(exact -> exact.flows().stream().map(ExactFlow::sizes))
                .orElse(Stream.of(profile.sizes()))
                .flatMapToInt(sizes -> Arrays.stream(sizes.bits()))
                .max()
                .orElseThrow();
        String traffic =
                scenario.isPresent() ? spec.topology().name() : spec.traffic().name();
        Stream.Builder<String> warnings = Stream.builder();
        if (ports.stream()
                .filter(PortKind::inBits)
                .flatMapToLong(port -> Arrays.stream(port.buffers()))
                .anyMatch(bits -> bits < largest)) {
            warnings.add(traffic + " has packets of " + Amount.SIZE.text(largest)
                    + ", and a buffer is smaller, so it drops them all");
        }
        if (scenario.isEmpty()
                && profile.classes().length == 1
                && ports.stream().anyMatch(port -> port.scheduler() != Discipline.FIFO)) {
            warnings.add(traffic
                    + " has one class, so under it every scheduler acts as fifo. Give a traffic profile `classes`");
        }
        return warnings.build();
    }

    /** The kinds of port that an episode can have. */
    public static List<PortKind> ports(EpisodeSpec spec) {
        int classes = requireNonNull(spec.traffic().packets()).classes().length;
        return spec.topology()
                .scenario()
                .map(ExactScenario::ports)
                .orElseGet(() -> requireNonNull(spec.network().packets()).ports().stream()
                        .map(port -> port.forClasses(classes))
                        .toList());
    }

    /** What the flows offer, in the mean. Of drawn flows it is a bound: every link as busy as the busiest. */
    private static double packetsPerSecond(EpisodeOutline cell) {
        EpisodeSpec spec = cell.spec();
        double meanBits = requireNonNull(spec.traffic().packets()).sizes().meanBits();
        return spec.topology()
                .scenario()
                .map(exact -> exact.flows().stream()
                        .mapToDouble(ExactFlow::packetsPerSecond)
                        .sum())
                .or(() -> OfferedLoad.givenTotal(spec).map(bits -> bits / meanBits))
                .orElseGet(() -> OfferedLoad.busiestShare(spec)
                        * Math.min(
                                2.0 * cell.size().edges(), (double) cell.size().flows())
                        * LinkRates.of(spec).max().orElseThrow()
                        / meanBits);
    }

    private static void needPaths(String router, EpisodeSpec spec, Node routers) {
        String needs = router + " follows the paths of a scenario file, and ";
        List<ExactFlow> flows = spec.topology()
                .scenario()
                .orElseThrow(() ->
                        routers.error(needs + "the topology " + spec.topology().name() + " is not one"))
                .flows();
        IntStream.range(0, flows.size())
                .filter(flow -> flows.get(flow).path().length == 0)
                .findFirst()
                .ifPresent(flow -> {
                    throw routers.error(
                            needs + "flows[" + flow + "] of " + spec.topology().name() + " has no path");
                });
    }
}
