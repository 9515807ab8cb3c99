package io.netloom.sweep.packet;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.ports.PacketLabel;
import io.netloom.schemas.spec.PacketTraffic.Timing;
import io.netloom.schemas.spec.PacketTraffic.TimingKind;
import io.netloom.schemas.spec.RealLinks.ExactFlow;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.key.Decimals;
import io.netloom.sweep.key.KeyForm;
import io.netloom.sweep.topology.Shorts;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** An entry of a scenario's {@code flows}. */
record ScenarioFlow(int source, int sink, ExactFlow traffic) {
    private static final KeyForm<TimingKind> KIND =
            Spelling.form(List.of(TimingKind.POISSON, TimingKind.CONSTANT, TimingKind.ON_OFF));
    private static final double FEWEST_PER_SECOND = 1e-9;
    private static final double MOST_PER_SECOND = 1e11;
    private static final Pattern WHOLE = Pattern.compile("(\\d{1,9})(\\.0*)?");

    static ScenarioFlow read(Node entry, int nodes, ScenarioLinks links) {
        entry.allowKeys("source", "sink", "class", "path", "arrivals", "packet_bits");
        int source = entry.require("source").asInt(0, nodes - 1);
        int sink = entry.require("sink").asInt(0, nodes - 1);
        if (source == sink) {
            throw entry.error("the flow goes from node " + source + " to itself");
        }
        Node arrivals = entry.require("arrivals");
        Timing timing = timing(arrivals);
        return new ScenarioFlow(
                source,
                sink,
                new ExactFlow(
                        entry.get("class")
                                .map(given -> given.asInt(0, PacketBounds.QUEUES - 1))
                                .orElse(0),
                        entry.get("path")
                                .filter(path -> !path.isNull())
                                .map(path -> path(path, source, sink, nodes, links))
                                .orElse(new short[0]),
                        timing,
                        arrivals.require("packets_per_s").asDouble(FEWEST_PER_SECOND, MOST_PER_SECOND),
                        Shares.sizes(entry.require("packet_bits"), ScenarioFlow::bits)));
    }

    ObjectNode write() {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("source", source)
                .put("sink", sink)
                .put("class", traffic.trafficClass());
        for (short node : traffic.path()) {
            json.withArrayProperty("path").add(node);
        }
        Timing timing = traffic.arrivals();
        ObjectNode arrivals = json.putObject("arrivals")
                .put("kind", Spelling.of(timing.kind()))
                .put("packets_per_s", Decimals.of(traffic.packetsPerSecond()));
        if (timing.kind() == TimingKind.ON_OFF) {
            arrivals.put("mean_on_s", Decimals.of(timing.meanOn())).put("mean_off_s", Decimals.of(timing.meanOff()));
        }
        return json.set("packet_bits", Shares.write(traffic.sizes(), Integer::toString));
    }

    private static Timing timing(Node arrivals) {
        arrivals.allowKeys("kind", "packets_per_s", "mean_on_s", "mean_off_s");
        TimingKind kind = KIND.reader().apply(arrivals.require("kind"));
        if (kind == TimingKind.ON_OFF) {
            return new Timing(kind, period(arrivals.require("mean_on_s")), period(arrivals.require("mean_off_s")));
        }
        arrivals.get("mean_on_s").or(() -> arrivals.get("mean_off_s")).ifPresent(period -> {
            throw period.error("only on_off has periods, and these arrivals are " + Spelling.of(kind));
        });
        return new Timing(kind, 0, 0);
    }

    private static double period(Node seconds) {
        return seconds.asDouble(PacketBounds.SHORTEST_TIME, Ticks.MOST_SECONDS);
    }

    private static int bits(String text, Node where) {
        Matcher whole = WHOLE.matcher(text.strip());
        int bits = whole.matches() ? Integer.parseInt(whole.group(1)) : 0;
        if (bits < 1 || bits > PacketBounds.PACKET_BITS) {
            throw where.error(String.format(
                    Locale.ROOT,
                    "expected a whole number of bits from 1 to %,d, found %s",
                    PacketBounds.PACKET_BITS,
                    Words.quote(text)));
        }
        return bits;
    }

    private static short[] path(Node list, int source, int sink, int nodes, ScenarioLinks links) {
        int[] path = Choices.some(list).stream()
                .mapToInt(node -> node.asInt(0, nodes - 1))
                .toArray();
        Choices.atMost(list, "the path has %s hops", path.length - 1, PacketLabel.MOST_HOPS);
        if (path[0] != source || path[path.length - 1] != sink) {
            throw list.error("goes from node " + path[0] + " to " + path[path.length - 1] + ", but the flow goes from "
                    + source + " to " + sink + ". List every node from source to sink");
        }
        Set<Integer> visited = new HashSet<>(Set.of(source));
        for (int hop = 1; hop < path.length; hop++) {
            if (!visited.add(path[hop])) {
                throw list.error("comes to node " + path[hop] + " twice, and a path may have no loop");
            }
            if (!links.has(path[hop - 1], path[hop])) {
                throw list.error("no link goes from node " + path[hop - 1] + " to " + path[hop]);
            }
        }
        return Shorts.of(IntStream.of(path));
    }
}
