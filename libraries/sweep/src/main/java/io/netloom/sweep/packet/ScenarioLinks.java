package io.netloom.sweep.packet;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.model.topology.Components;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.PortKind;
import io.netloom.schemas.spec.PortKind.Discipline;
import io.netloom.schemas.spec.RealLinks;
import io.netloom.schemas.spec.RealLinks.ExactFlow;
import io.netloom.schemas.spec.RealLinks.ExactScenario;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.key.Decimals;
import io.netloom.sweep.packet.PortRules.BufferSizes;
import io.netloom.sweep.topology.LinkBounds;
import io.netloom.sweep.topology.Shorts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** A scenario's {@code links}, paired into edges in the order in which the file first names each. */
final class ScenarioLinks {
    private record Direction(Node entry, int source, int target, double rate, double delay, PortKind port) {}

    private final int nodes;
    private final Map<Integer, Direction> byEnds = new LinkedHashMap<>();

    /** Edge {@code e} is {@code 2e}, from its lower node, and {@code 2e + 1}. */
    private final List<Direction> paired = new ArrayList<>();

    ScenarioLinks(Node list, int nodes) {
        this.nodes = nodes;
        for (Node entry : Choices.some(list)) {
            Direction link = read(entry);
            Direction earlier = byEnds.putIfAbsent(link.source * nodes + link.target, link);
            if (earlier != null) {
                throw entry.error(
                        "the link from " + link.source + " to " + link.target + " is also " + earlier.entry.path());
            }
        }
        var components = new Components(nodes);
        Set<Integer> taken = new HashSet<>();
        for (Direction link : byEnds.values()) {
            int u = Math.min(link.source, link.target);
            int v = Math.max(link.source, link.target);
            if (!has(/* source= */ link.target, /* target= */ link.source)) {
                throw link.entry.error("there is no link back from " + link.target + " to " + link.source
                        + ". List each direction on its own");
            }
            if (taken.add(u * nodes + v)) {
                paired.add(requireNonNull(byEnds.get(u * nodes + v)));
                paired.add(requireNonNull(byEnds.get(v * nodes + u)));
                components.join(u, v);
            }
        }
        IntStream.range(0, nodes)
                .filter(node -> components.lowest(node) != 0)
                .findFirst()
                .ifPresent(node -> {
                    throw list.error("no path joins node " + node + " to node 0. The " + nodes
                            + " nodes are numbered from 0, and must all be connected");
                });
    }

    boolean has(int source, int target) {
        return byEnds.containsKey(source * nodes + target);
    }

    short[] edgeU() {
        return Shorts.of(IntStream.range(0, paired.size() / 2).map(edge -> paired.get(2 * edge).source));
    }

    short[] edgeV() {
        return Shorts.of(IntStream.range(0, paired.size() / 2).map(edge -> paired.get(2 * edge).target));
    }

    RealLinks with(List<ExactFlow> flows) {
        int classes = 1 + flows.stream().mapToInt(ExactFlow::trafficClass).max().orElseThrow();
        return new RealLinks(
                paired.stream().mapToDouble(Direction::rate).toArray(),
                paired.stream().mapToDouble(Direction::delay).toArray(),
                new ExactScenario(
                        paired.stream()
                                .map(link -> link.port.forClasses(classes))
                                .toList(),
                        flows));
    }

    static ObjectNode write(FixedGraph graph, RealLinks links, int link, PortKind port) {
        short u = graph.edgeU()[link / 2];
        short v = graph.edgeV()[link / 2];
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("source", link % 2 == 0 ? u : v)
                .put("target", link % 2 == 0 ? v : u)
                .put("rate_bps", Decimals.of(links.rate()[link]))
                .put("delay_s", Decimals.of(links.delay()[link]))
                .put("scheduler", Spelling.of(port.scheduler()));
        Arrays.stream(port.buffers()).forEach(json.putArray(port.inBits() ? "buffer_bits" : "buffer_packets")::add);
        if (port.scheduler().isWeighted()) {
            json.set("weights", Shares.write(port.weights()));
        }
        return port.scheduler() == Discipline.DRR ? json.put("quantum_bits", port.quantumBits()) : json;
    }

    private Direction read(Node entry) {
        entry.allowKeys(
                "source",
                "target",
                "rate_bps",
                "delay_s",
                "scheduler",
                "buffer_packets",
                "buffer_bits",
                "weights",
                "quantum_bits");
        int source = entry.require("source").asInt(0, nodes - 1);
        int target = entry.require("target").asInt(0, nodes - 1);
        if (source == target) {
            throw entry.error("the link goes from node " + source + " to itself");
        }
        return new Direction(
                entry,
                source,
                target,
                entry.require("rate_bps").asDouble(LinkBounds.SLOWEST_RATE, LinkBounds.FASTEST_RATE),
                entry.require("delay_s").asDouble(0, LinkBounds.LONGEST_DELAY),
                PortRules.read(
                        entry, buffers(entry), "quantum_bits", quantum -> quantum.asLong(1, PacketBounds.BUFFER_BITS)));
    }

    private static BufferSizes buffers(Node entry) {
        boolean inBits = entry.get("buffer_bits").isPresent();
        if (inBits == entry.get("buffer_packets").isPresent()) {
            throw entry.error("a link has either buffer_packets or buffer_bits, and this one has "
                    + (inBits ? "both" : "neither"));
        }
        Node buffer = entry.require(inBits ? "buffer_bits" : "buffer_packets");
        long most = inBits ? PacketBounds.BUFFER_BITS : PacketBounds.BUFFER_PACKETS;
        return new BufferSizes(
                Choices.some(buffer).stream()
                        .mapToLong(size -> size.asLong(1, most))
                        .toArray(),
                inBits,
                buffer.isList());
    }
}
