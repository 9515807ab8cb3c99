package io.netloom.sweep;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.EpisodeSpec.Traffic;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.formats.SizeTable;
import io.netloom.sweep.key.KeyForm;
import io.netloom.sweep.key.KeyForms;
import io.netloom.sweep.key.KeyGroup;
import io.netloom.sweep.key.KeyValues;
import io.netloom.sweep.key.SweepKey;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The keys of the slotted engine. */
record SlottedKeys() implements EngineKeys {
    private static final KeyForm<List<Integer>> LINK_VALUES =
            KeyForms.listOf(KeyForms.whole(1, SweepLimits.INT16), SweepLimits.LISTED);
    private static final SweepKey<List<Integer>> CAPACITIES = SweepKey.writtenAlways(
            "capacities", "Packets a step that a link may carry.", LINK_VALUES, List.of(8, 16, 32));
    private static final SweepKey<List<Integer>> LATENCIES =
            SweepKey.writtenAlways("latencies", "Steps that a link may take.", LINK_VALUES, List.of(1, 2, 3, 4));
    private static final SweepKey<Integer> BUFFER_STEPS = SweepKey.writtenAlways(
            "buffer_steps",
            "A node's buffer holds this many steps of its links' capacity.",
            KeyForms.whole(1, SweepLimits.INT16),
            4);

    @Override
    public String id() {
        return EngineVersion.FIRST.id();
    }

    @Override
    public KeyGroup top() {
        return KeyGroup.of();
    }

    @Override
    public KeyGroup links() {
        return KeyGroup.of(CAPACITIES, LATENCIES, BUFFER_STEPS);
    }

    @Override
    public KeyGroup profileKeys() {
        return NamedFactors.CHANCES.and(NamedFactors.ENDS);
    }

    @Override
    public List<String> levelKeys() {
        return List.of();
    }

    @Override
    public EpisodeSpec.Network network(KeyValues sweep, KeyValues network, double flowsPerNode) {
        return new EpisodeSpec.Network(
                array(network.get(CAPACITIES)), array(network.get(LATENCIES)), network.get(BUFFER_STEPS), flowsPerNode);
    }

    @Override
    public KeyForm<KeyValues> profile() {
        return profileKeys().form();
    }

    @Override
    public SlottedKeys readingSizesWith(Function<Node, List<SizeTable.SizePoint>> files) {
        return this;
    }

    @Override
    public Traffic traffic(String name, KeyValues profile) {
        return NamedFactors.traffic(name, profile, null);
    }

    @Override
    public boolean fits(FixedGraph graph) {
        return graph.real() == null;
    }

    @Override
    public void check(EpisodeOutline cell, String graph, Node root) {}

    /** Whether a path is too slow for its column depends on the flows that are drawn, so it cannot be refused up front. */
    @Override
    public Stream<String> warnings(Sweep sweep) {
        int slowest = Arrays.stream(sweep.network().latencies()).max().orElseThrow();
        int nodes = IntStream.range(0, sweep.plan().cells())
                .map(id -> sweep.plan().cell(id).topology().size())
                .max()
                .orElseThrow();
        // No generator makes paths much longer than a grid's.
        double hops = Math.min(nodes - 1, 2 * Math.sqrt(nodes));
        return slowest * hops <= SweepLimits.INT16
                ? Stream.empty()
                : Stream.of(String.format(
                        Locale.ROOT,
                        "with a latency of %,d, a flow's min_latency may pass %,d, which fails its episode. Lower network.latencies",
                        slowest,
                        SweepLimits.INT16));
    }

    private static int[] array(List<Integer> values) {
        return values.stream().mapToInt(Integer::intValue).toArray();
    }
}
