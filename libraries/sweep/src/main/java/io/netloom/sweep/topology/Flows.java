package io.netloom.sweep.topology;

import io.netloom.sweep.document.Words;
import io.netloom.sweep.formats.Draft;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The demands that become flows: those between two different nodes of the kept component. */
record Flows(short[] sources, short[] sinks, double[] weights) {

    private record Flow(int source, int sink, double weight) {}

    static Flows of(Draft traffic, List<Draft.ListedNode> sites, SimpleGraph graph, List<String> warnings) {
        NodeIndex index = NodeIndex.fitting(
                traffic,
                sites,
                traffic.demands().stream().map(Draft.Demand::ends).toList());
        if (traffic.format().equals("list")) {
            index.doubt(
                            sites,
                            traffic.demands().stream().map(Draft.Demand::ends).toList())
                    .ifPresent(doubt -> warnings.add("demands: " + doubt));
        }
        List<Flow> flows = new ArrayList<>();
        int loops = 0;
        for (Draft.Demand demand : traffic.demands()) {
            Flow flow = new Flow(
                    graph.number()[index.source(demand.ends())],
                    graph.number()[index.target(demand.ends())],
                    demand.value());
            if (flow.source() >= 0 && flow.source() == flow.sink()) {
                loops++;
            } else if (flow.source() >= 0 && flow.sink() >= 0) {
                flows.add(flow);
            }
        }
        if (List.of("node-link-json", "matrix").contains(traffic.format())) {
            // Neither an object's keys nor a matrix's columns have an order of their own.
            flows.sort(Comparator.comparingInt(Flow::source).thenComparingInt(Flow::sink));
        }
        int stranded = traffic.demands().size() - loops - flows.size();
        if (loops > 0) {
            warnings.add("dropped " + Words.count(loops, "demand") + " from a node to itself");
        }
        if (stranded > 0) {
            warnings.add("dropped " + Words.count(stranded, "demand") + " at a node outside the largest component");
        }
        checkCount(flows.size(), traffic);
        return new Flows(
                Shorts.of(flows.stream().mapToInt(Flow::source)),
                Shorts.of(flows.stream().mapToInt(Flow::sink)),
                flows.stream().mapToDouble(Flow::weight).toArray());
    }

    static void checkCount(int flows, Draft traffic) {
        if (flows > Short.MAX_VALUE) {
            throw traffic.error(
                    String.format(Locale.ROOT, "has %,d demands; the limit is %,d flows", flows, Short.MAX_VALUE));
        }
    }
}
