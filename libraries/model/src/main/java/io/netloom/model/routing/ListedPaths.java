package io.netloom.model.routing;

import io.netloom.model.topology.Graph;
import io.netloom.model.traffic.Demands;
import io.netloom.schemas.spec.OwnInputs;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Splits each pair's packets over the user's paths. A packet gets its path at its source, and its route is that path's
 * number from 1. With no path, or once a link ahead on it has failed, it goes on by shortest path.
 */
final class ListedPaths implements Dealer {
    private final RoutingInputs inputs;
    private final FixedRouter fallback;
    private final PathSplit[] splits;

    ListedPaths(RoutingInputs inputs, List<OwnInputs.SharedPath> paths) {
        this.inputs = inputs;
        fallback = EqualCost.shortestPath(inputs);
        Map<List<Integer>, List<OwnInputs.SharedPath>> byEnds = paths.stream()
                .collect(Collectors.groupingBy(path ->
                        List.of((int) path.nodes()[0], (int) path.nodes()[path.nodes().length - 1])));
        Demands demands = inputs.demands();
        splits = IntStream.range(0, demands.flows())
                .mapToObj(flow -> split(
                        inputs.graph(),
                        byEnds.getOrDefault(List.of(demands.source()[flow], demands.sink()[flow]), List.of())))
                .toArray(PathSplit[]::new);
    }

    private static PathSplit split(Graph graph, List<OwnInputs.SharedPath> paths) {
        return new PathSplit(
                paths.stream()
                        .map(OwnInputs.SharedPath::nodes)
                        .map(nodes -> IntStream.range(1, nodes.length)
                                .map(hop -> graph.port(nodes[hop - 1], nodes[hop]))
                                .toArray())
                        .toArray(int[][]::new),
                paths.stream().mapToDouble(OwnInputs.SharedPath::share).toArray());
    }

    @Override
    public boolean prepare(int step) {
        if (inputs.conditions().capacityChanged(step)) {
            for (PathSplit split : splits) {
                split.follow(inputs.conditions().capacity());
            }
        }
        return fallback.prepare(step);
    }

    @Override
    public int choose(int node, int flow, int[] room) {
        int path = splits[flow].preferred();
        if (path != PathSplit.NO_PATH) {
            int[] firstPort = inputs.graph().firstPort();
            for (int port : splits[flow].ports(path)) {
                if (port >= firstPort[node] && port < firstPort[node + 1]) {
                    return room[port] > 0 ? port : NONE;
                }
            }
        }
        return fallback.choose(node, flow, room);
    }

    @Override
    public int deal(int node, int flow, int hops, int route) {
        PathSplit split = splits[flow];
        int path = route - 1;
        if (route == 0 || !split.leadsOn(path, hops)) {
            path = hops == 0 ? split.next() : PathSplit.NO_PATH;
        }
        return path == PathSplit.NO_PATH
                ? Dealer.lane(fallback.choose(node, flow, inputs.conditions().capacity()), 0)
                : Dealer.lane(split.ports(path)[hops], path + 1);
    }

    @Override
    public void ask(int flow, double rate, double[] asked) {
        if (splits[flow].preferred() == PathSplit.NO_PATH) {
            fallback.ask(flow, rate, asked);
        } else {
            splits[flow].ask(rate, asked);
        }
    }
}
