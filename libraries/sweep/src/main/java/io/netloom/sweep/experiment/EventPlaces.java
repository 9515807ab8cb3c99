package io.netloom.sweep.experiment;

import io.netloom.model.random.SplitMix;
import io.netloom.model.topology.Blueprint;
import io.netloom.model.topology.Topologies;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.ScriptedEvent;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.topology.LinkNumbers;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the links and nodes that scripted events name, on one topology of a design. */
public final class EventPlaces {
    private static final Pattern WHOLE = Pattern.compile("\\d{1,9}");

    private final EpisodeSpec.Topology topology;
    private final List<String> names;
    private final int steps;
    private final Consumer<String> warn;
    private @Nullable LinkNumbers links;

    /** {@code names} are its nodes', and empty if it is generated. */
    public EventPlaces(EpisodeSpec.Topology topology, List<String> names, int steps, Consumer<String> warn) {
        this.topology = topology;
        this.names = names;
        this.steps = steps;
        this.warn = warn;
    }

    public ScriptedEvent place(EventRule rule) {
        ScriptedEvent event = rule.unplaced();
        if (event.start().most() >= steps) {
            throw rule.start()
                    .error(String.format(
                            Locale.ROOT,
                            "%,.0f is past the episode, whose steps go from 0 to %,d",
                            event.start().most(),
                            steps - 1));
        }
        if (event.pick() != ScriptedEvent.Pick.LISTED) {
            return event;
        }
        int[] candidates = rule.isOfNode() ? nodes(rule.target()) : new int[] {edge(rule.target())};
        return new ScriptedEvent(
                event.kind(),
                event.pick(),
                candidates,
                event.start(),
                event.end(),
                event.endIsLength(),
                event.factor());
    }

    private int[] nodes(Node target) {
        if (!target.isList()) {
            return new int[] {node(target.asString(), target)};
        }
        List<Node> ends = target.asList();
        if (!ends.stream().allMatch(Node::isNumber)) {
            throw target.error("a pair is a range of node numbers to draw from, and this is " + target.toJson()
                    + ". To fail two nodes, list two events");
        }
        int least = ends.get(0).asInt(0, Integer.MAX_VALUE - 1);
        return IntStream.rangeClosed(least, ends.get(1).asInt(least, Integer.MAX_VALUE))
                .map(number -> node(Integer.toString(number), target))
                .toArray();
    }

    private int edge(Node target) {
        if (!target.isList()) {
            if (!target.isNumber()) {
                throw target.error("expected two nodes such as [DE, CH], an edge's number, `busiest` or `used`, found "
                        + Words.quote(target.asString()));
            }
            return target.asInt(0, Topologies.size(topology).edges() - 1);
        }
        if (!Topologies.hasOneShape(topology)) {
            throw target.error(topology.name() + " draws other links in each episode, so " + target.toJson()
                    + " may not be one. Give an edge's number, `busiest` or `used`");
        }
        List<String> ends = target.asList().stream().map(Node::asString).toList();
        return links().between(node(ends.get(0), target), node(ends.get(1), target))
                .map(link -> link / 2)
                .orElseThrow(() -> target.error(topology.name() + " has no link between " + Words.quote(ends.get(0))
                        + " and " + Words.quote(ends.get(1))));
    }

    private LinkNumbers links() {
        if (links == null) {
            FixedGraph file = topology.graph();
            links = file == null ? generatedLinks() : new LinkNumbers(file.edgeU(), file.edgeV());
        }
        return links;
    }

    /** Of a generator with one shape, for which no draw matters. */
    private LinkNumbers generatedLinks() {
        Blueprint graph = Topologies.build(
                        topology, new EpisodeSpec.Network(new int[] {1}, new int[] {1}, 1, 0), new SplitMix(0))
                .blueprint();
        return new LinkNumbers(graph.edgeU(), graph.edgeV());
    }

    /** Where some names are numbers, a number is always a name, so that the two are never mixed. */
    private int node(String written, Node where) {
        String name = written.strip();
        if (WHOLE.matcher(name).matches() && names.stream().noneMatch(WHOLE.asMatchPredicate())) {
            return numbered(Integer.parseInt(name), where);
        }
        int[] exact = named(name::equals);
        int[] found = exact.length > 0 ? exact : named(name::equalsIgnoreCase);
        if (found.length == 0) {
            throw where.error(topology.name() + " has no node " + Words.quote(name) + ". "
                    + (names.isEmpty() ? "Its nodes have numbers, from 0" : Words.suggest(name, names)));
        }
        if (found.length > 1) {
            throw where.error("several nodes of " + topology.name() + " are named " + Words.quote(name)
                    + ". Give one's number: " + Arrays.toString(found));
        }
        return found[0];
    }

    private int[] named(Predicate<String> test) {
        return IntStream.range(0, names.size())
                .filter(node -> test.test(names.get(node)))
                .toArray();
    }

    private int numbered(int number, Node where) {
        int nodes = Topologies.size(topology).nodes();
        if (number >= nodes) {
            throw where.error(topology.name() + " has no node " + number + ". Its nodes go from 0 to " + (nodes - 1));
        }
        if (!names.isEmpty()) {
            warn.accept("events number the nodes of " + topology.name()
                    + " as the dataset does, and not by their ids: node " + number + " is "
                    + Words.quote(names.get(number)));
        }
        return number;
    }
}
