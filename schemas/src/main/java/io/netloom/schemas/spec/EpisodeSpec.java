package io.netloom.schemas.spec;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Everything that decides an episode's rows. No {@code engine} means {@link EngineVersion#FIRST}, and no {@code warmupSteps} 0. */
public record EpisodeSpec(
        int episodeId,
        int cellId,
        int replicate,
        String split,
        long seed,
        int steps,
        List<String> routers,
        Topology topology,
        Traffic traffic,
        Level load,
        Level dynamics,
        Network network,
        Logging telemetry,
        @Nullable EngineVersion engine,
        @Nullable Integer warmupSteps,
        @Nullable Experiment experiment) {

    /** With no {@code graph}, {@code name} is a generator. With one, {@code size} is its node count. */
    public record Topology(String name, int size, @Nullable FixedGraph graph) {
        public OwnInputs own() {
            return graph == null ? OwnInputs.NONE : graph.ownOrNone();
        }

        /** Present if the file gives the ports and the traffic too. */
        public Optional<RealLinks.ExactScenario> scenario() {
            return Optional.ofNullable(graph).flatMap(FixedGraph::scenario);
        }
    }

    public record Traffic(
            String name,
            double pIdleToBurst,
            double pBurstToIdle,
            double burstRatio,
            double hotspotShare,
            @Nullable PacketTraffic packets) {
        public Traffic(String name, double pIdleToBurst, double pBurstToIdle, double burstRatio, double hotspotShare) {
            this(name, pIdleToBurst, pBurstToIdle, burstRatio, hotspotShare, null);
        }
    }

    /** A load (the busiest link's share of its capacity) or a rate of events (per edge and 1,000 steps). */
    public record Level(String name, double value) {}

    /** With {@code packets}, the first three decide nothing. */
    public record Network(
            int[] capacities,
            int[] latencies,
            int bufferSteps,
            double flowsPerNode,
            @Nullable PacketNetwork packets) {
        public Network(int[] capacities, int[] latencies, int bufferSteps, double flowsPerNode) {
            this(capacities, latencies, bufferSteps, flowsPerNode, null);
        }

        public static Network of(PacketNetwork packets, double flowsPerNode) {
            return new Network(new int[] {1}, new int[] {1}, 1, flowsPerNode, packets);
        }
    }

    /** {@code trackedFlows} may exceed the number of flows, and then means all. */
    public record Logging(int trackedFlows, int fieldStride, boolean paths) {}

    public Experiment experimentOrNone() {
        return experiment == null ? Experiment.NONE : experiment;
    }

    public Experiment.OwnRouter ownRouter(String name) {
        return experimentOrNone()
                .router(name)
                .orElseThrow(() -> new IllegalArgumentException("unknown router \"" + name + "\""));
    }

    /** Present if the episode plays a series of demand matrices. */
    public Optional<Experiment.MatrixStretch> stretch() {
        return Optional.ofNullable(experimentOrNone().stretch());
    }

    /** Present if the flows use TCP. A scenario's never do. */
    public Optional<TransferTraffic> transfers() {
        return Optional.ofNullable(traffic.packets).map(PacketTraffic::transfers);
    }

    public boolean hasEndlessTransfers() {
        return transfers().filter(TransferTraffic::isEndless).isPresent();
    }

    /** Present if the graph gets hosts. A scenario gives its network exactly, and gets none. */
    public Optional<PacketNetwork.HostLinks> hosts() {
        return Optional.ofNullable(network.packets)
                .map(PacketNetwork::hosts)
                .filter(hosts -> topology.scenario().isEmpty());
    }

    /** The first step that summaries count. */
    public int firstCounted() {
        return warmupSteps == null ? 0 : warmupSteps;
    }

    /** The same episode under this router alone. */
    public EpisodeSpec under(Experiment.OwnRouter router) {
        return new EpisodeSpec(
                episodeId,
                cellId,
                replicate,
                split,
                seed,
                steps,
                List.of(router.name()),
                topology,
                traffic,
                load,
                dynamics,
                network,
                telemetry,
                engine,
                warmupSteps,
                experimentOrNone().with(router));
    }

    /** The same episode with a file's graph put in, or left out to travel by itself. */
    public EpisodeSpec withGraph(@Nullable FixedGraph graph) {
        return new EpisodeSpec(
                episodeId,
                cellId,
                replicate,
                split,
                seed,
                steps,
                routers,
                new Topology(topology.name, topology.size, graph),
                traffic,
                load,
                dynamics,
                network,
                telemetry,
                engine,
                warmupSteps,
                experiment);
    }
}
