package io.netloom.sweep.topology;

import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.RealLinks;
import io.netloom.sweep.document.Names;
import io.netloom.sweep.document.TextFile;
import io.netloom.sweep.formats.Draft;
import io.netloom.sweep.formats.Formats;
import io.netloom.sweep.formats.ReadingRules;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a topology file becomes, and what had to be merged, dropped or assumed on the way.
 *
 * @param speedUnit in bits a second, if the file writes all speeds in one unit that it names
 * @param demandUnit the bits a second of a demand of 1, if the demands have a unit
 */
public record TopologyFile(
        String format,
        String fileName,
        String sha256,
        List<String> nodeNames,
        FixedGraph graph,
        Measured measured,
        NodeLookup nodes,
        Optional<Double> speedUnit,
        Optional<Double> demandUnit,
        List<String> warnings) {

    /** The most nodes that any graph may have. */
    public static final int MOST_NODES = 4096;

    private static final int MEGABYTES = 64;
    private static final String DEMANDS = ".demands";

    /**
     * Reads {@code file}, with speeds and delays as the engine of {@code network} needs them. Demands come from {@code demands}, else from a
     * REPETITA file of the same name, else from the file itself.
     */
    public static TopologyFile read(Path file, Optional<Path> demands, EpisodeSpec.Network network) {
        return read(file, demands, network, AssumedUnits.NONE, ReadingRules.CURRENT);
    }

    /** The hash that a dataset keeps of the file. */
    public static String sha256(Path file) {
        return TextFile.sha256(TextFile.bytes(file, "topology file", MEGABYTES));
    }

    public static TopologyFile read(
            Path file, Optional<Path> demands, EpisodeSpec.Network network, AssumedUnits units, ReadingRules reading) {
        TextFile content = TextFile.read(file, "topology file", MEGABYTES);
        Draft draft = Formats.topology(content.text(), file.toString(), reading);
        Path sibling = file.resolveSibling(Names.stem(nameOf(file)) + (isDemands(file) ? ".graph" : DEMANDS));
        if (draft.sites().isEmpty() && !draft.demands().isEmpty()) {
            if (!isDemands(file) || demands.isPresent() || !Files.isRegularFile(sibling)) {
                throw draft.error("holds only demands. Give it as the `demands` of a topology file");
            }
            return read(sibling, Optional.of(file), network, units, reading);
        }
        Draft traffic = demands.or(() -> Optional.of(sibling)
                        .filter(path ->
                                draft.format().equals("repetita") && isDemands(path) && Files.isRegularFile(path)))
                .map(path -> demands(path, draft.sites(), reading))
                .orElse(draft);
        return of(draft, traffic, nameOf(file), content.sha256(), network, units);
    }

    /** Whether {@code file} is named as REPETITA names the demands beside a graph. */
    public static boolean isDemands(Path file) {
        return nameOf(file).endsWith(DEMANDS);
    }

    /** {@code traffic} is {@code draft} itself unless the demands have their own file. */
    static TopologyFile of(
            Draft draft, Draft traffic, String name, String sha256, EpisodeSpec.Network network, AssumedUnits units) {
        List<String> warnings = new ArrayList<>(draft.notes());
        SimpleGraph simple = SimpleGraph.of(draft, warnings);
        boolean separate = !traffic.equals(draft);
        if (separate) {
            traffic.notes().forEach(note -> warnings.add("demands: " + note));
        }
        Flows flows = Flows.of(traffic, draft.sites(), simple, warnings);
        if (separate && flows.weights().length == 0) {
            throw traffic.error("has no positive demand between two connected nodes of " + name);
        }
        Measured measured = Measured.of(draft, simple, traffic, flows);
        RealLinks real = network.packets() == null
                ? null
                : new RealLinkValues(draft, simple, measured, units, network.packets(), warnings).links();
        short[] capacity = real == null ? LinkValues.capacities(simple, network.capacities(), warnings) : new short[0];
        short[] latency = real == null ? LinkValues.latencies(simple, network.latencies(), warnings) : new short[0];
        NodePositions layout = NodePositions.of(simple, warnings);
        FixedGraph graph = new FixedGraph(
                simple.edgeU(),
                simple.edgeV(),
                capacity,
                latency,
                layout.x(),
                layout.y(),
                flows.sources(),
                flows.sinks(),
                flows.weights(),
                real,
                null);
        return new TopologyFile(
                draft.format(),
                name,
                sha256,
                simple.sites().stream().map(Draft.ListedNode::name).toList(),
                graph,
                measured,
                new NodeLookup(draft.sites(), simple.number()),
                draft.speedUnit(),
                traffic.demandUnit(),
                List.copyOf(warnings));
    }

    static Draft demands(Path file, List<Draft.ListedNode> sites, ReadingRules reading) {
        return Formats.demands(TextFile.read(file, "demands file", MEGABYTES).text(), file.toString(), sites, reading);
    }

    TopologyFile with(FixedGraph other, Optional<Double> itsDemandUnit, List<String> more) {
        return new TopologyFile(
                format,
                fileName,
                sha256,
                nodeNames,
                other,
                measured,
                nodes,
                speedUnit,
                itsDemandUnit,
                Stream.concat(warnings.stream(), more.stream()).toList());
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    public TopologyFile warning(String more) {
        return with(graph, demandUnit, List.of(more));
    }
}
