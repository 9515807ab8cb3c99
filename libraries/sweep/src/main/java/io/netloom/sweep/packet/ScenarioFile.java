package io.netloom.sweep.packet;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.RealLinks.ExactFlow;
import io.netloom.schemas.spec.RealLinks.ExactScenario;
import io.netloom.sweep.document.Document;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.TextFile;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.topology.NodePositions;
import io.netloom.sweep.topology.Shape;
import io.netloom.sweep.topology.Shorts;
import io.netloom.sweep.topology.TopologyFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A network and its traffic, given exactly. docs/scenarios.md has the format. */
public record ScenarioFile(String sha256, List<String> nodeNames, FixedGraph graph) {
    private static final int MEGABYTES = 16;

    public static ScenarioFile read(Path file) {
        TextFile content = TextFile.read(file, "scenario file", MEGABYTES);
        if (content.text().isBlank()) {
            throw new BadInput(file + ": the file is empty. A scenario has nodes, links and flows");
        }
        FixedGraph graph = read(Document.json(content.text(), file.toString()), NodePositions::byHops);
        return new ScenarioFile(
                content.sha256(),
                IntStream.range(0, graph.nodes()).mapToObj(Integer::toString).toList(),
                graph);
    }

    /** {@code layout} places the nodes, of which a scenario says nothing. */
    public static FixedGraph read(Node scenario, Function<Shape, NodePositions> layout) {
        scenario.allowKeys("nodes", "links", "flows");
        int nodes = scenario.require("nodes").asInt(2, TopologyFile.MOST_NODES);
        var links = new ScenarioLinks(scenario.require("links"), nodes);
        Node listed = scenario.require("flows");
        Choices.atMost(listed, "there are %s flows", listed.asList().size(), Short.MAX_VALUE);
        List<ScenarioFlow> flows = Choices.some(listed).stream()
                .map(flow -> ScenarioFlow.read(flow, nodes, links))
                .toList();
        List<ExactFlow> traffic = flows.stream().map(ScenarioFlow::traffic).toList();
        NodePositions positions = layout.apply(new Shape(nodes, links.edgeU(), links.edgeV()));
        return new FixedGraph(
                links.edgeU(),
                links.edgeV(),
                new short[0],
                new short[0],
                positions.x(),
                positions.y(),
                Shorts.of(flows.stream().mapToInt(ScenarioFlow::source)),
                Shorts.of(flows.stream().mapToInt(ScenarioFlow::sink)),
                traffic.stream()
                        .mapToDouble(
                                flow -> flow.packetsPerSecond() * flow.sizes().meanBits())
                        .toArray(),
                links.with(traffic),
                null);
    }

    /** The one JSON that a dataset has for a graph that was read from a scenario. */
    public static ObjectNode write(FixedGraph graph) {
        ExactScenario scenario = graph.scenario().orElseThrow();
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("nodes", graph.nodes());
        ArrayNode links = json.putArray("links");
        for (int link = 0; link < scenario.ports().size(); link++) {
            links.add(ScenarioLinks.write(
                    graph, requireNonNull(graph.real()), link, scenario.ports().get(link)));
        }
        ArrayNode flows = json.putArray("flows");
        for (int flow = 0; flow < scenario.flows().size(); flow++) {
            flows.add(new ScenarioFlow(
                            graph.demandSource()[flow],
                            graph.demandSink()[flow],
                            scenario.flows().get(flow))
                    .write());
        }
        return json;
    }
}
