package io.netloom.console.dashboard;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.parquet.ParquetInput;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.telemetry.TopologyEvents;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One committed episode, read from its shard's parts. The format fixes the order of rows, so they are found by count. */
final class Replay {
    /** {@code fields} begins with the last one at or before the first frame. */
    record Page(List<StepView> frames, List<StepView.FieldView> fields) {}

    private final Dataset dataset;
    private final Sweep sweep;
    private final int episode;
    private final int shard;
    private final int indexInShard;

    Replay(Dataset dataset, int episode) {
        this.dataset = dataset;
        this.episode = episode;
        sweep = dataset.sweep();
        Plan plan = sweep.plan();
        if (episode >= plan.episodes()) {
            throw Refusal.notFound(
                    "There is no episode " + episode + ". They go from 0 to " + (plan.episodes() - 1) + ".");
        }
        shard = plan.shardOf(episode);
        indexInShard = episode - plan.firstEpisode(shard);
        if (!dataset.isCommitted(shard)) {
            throw Refusal.notFound("Episode " + episode + " is not committed yet.");
        }
    }

    EpisodeView layout() throws IOException {
        return EpisodeView.of(sweep, episode, graph(), events());
    }

    List<ChartSeries.Point> series(String router) throws IOException {
        try (ParquetInput file = open(TableNames.NETWORK_TELEMETRY)) {
            var rows = new RowRange(file, firstRow(router), sweep.steps());
            int[] offered = rows.ints("offered");
            int[] delivered = rows.ints("delivered");
            int[] dropped = rows.ints("dropped");
            List<Float> delay = rows.floats("mean_delay");
            long[] bits = hasRealUnits() ? rows.longs("delivered_bits") : new long[sweep.steps()];
            var series = new ChartSeries(sweep.steps(), sweep.network().packets());
            for (int step = 0; step < sweep.steps(); step++) {
                series.add(router, step, offered[step], delivered[step], dropped[step], delay.get(step), bits[step]);
            }
            return series.drain();
        }
    }

    Page page(String router, int from) throws IOException {
        if (from >= sweep.steps()) {
            throw new Refusal(
                    400, "from: there is no step " + from + ". They go from 0 to " + (sweep.steps() - 1) + ".");
        }
        int count = Math.min(EpisodeView.stepsPerPage(sweep, graph()), sweep.steps() - from);
        return new Page(
                frames(router, from, count),
                sweep.engine().router(router).filter(RouterTraits::hasField).isPresent()
                        ? fields(from, count)
                        : List.of());
    }

    private List<StepView> frames(String router, int from, int count) throws IOException {
        try (ParquetInput network = open(TableNames.NETWORK_TELEMETRY);
                ParquetInput links = open(TableNames.LINK_TELEMETRY)) {
            var rows = new RowRange(network, firstRow(router) + from, count);
            var linkRows = new RowRange(links, rows.first(), count);
            int[] step = rows.ints("step");
            int[] delivered = rows.ints("delivered");
            int[] dropped = rows.ints("dropped");
            int[] queued = rows.ints("queued");
            List<Float> delay = rows.floats("mean_delay");
            List<int[]> queues = rows.intLists("queue_depth");
            List<int[]> drops = rows.intLists("node_dropped");
            List<int[]> forth = linkRows.intLists("load_uv");
            List<int[]> back = linkRows.intLists("load_vu");
            List<StepView.SentBits> bits = hasRealUnits() ? bits(rows, linkRows) : List.of();
            return IntStream.range(0, count)
                    .mapToObj(i -> new StepView(
                            router,
                            step[i],
                            delivered[i],
                            dropped[i],
                            queued[i],
                            delay.get(i),
                            queues.get(i),
                            drops.get(i),
                            forth.get(i),
                            back.get(i),
                            bits.isEmpty() ? null : bits.get(i)))
                    .toList();
        }
    }

    private static List<StepView.SentBits> bits(RowRange network, RowRange links) throws IOException {
        long[] delivered = network.longs("delivered_bits");
        List<long[]> forth = links.longLists("bits_uv");
        List<long[]> back = links.longLists("bits_vu");
        return IntStream.range(0, delivered.length)
                .mapToObj(i -> new StepView.SentBits(delivered[i], forth.get(i), back.get(i)))
                .toList();
    }

    private boolean hasRealUnits() {
        return sweep.network().packets() != null;
    }

    private List<StepView.FieldView> fields(int from, int steps) throws IOException {
        int stride = sweep.telemetry().fieldStride();
        int perEpisode = (sweep.steps() + stride - 1) / stride;
        int count = (from + steps - 1) / stride - from / stride + 1;
        try (ParquetInput file = open(TableNames.POTENTIAL_FIELD)) {
            var rows = new RowRange(file, (long) indexInShard * perEpisode + from / stride, count);
            int[] step = rows.ints("step");
            List<float[]> potential = rows.floatLists("potential");
            return IntStream.range(0, count)
                    .mapToObj(i -> new StepView.FieldView(step[i], potential.get(i)))
                    .toList();
        }
    }

    private DrawnGraph graph() throws IOException {
        try (ParquetInput file = open(TableNames.EPISODES)) {
            return DrawnGraph.read(new RowRange(file, indexInShard, 1), hasRealUnits());
        }
    }

    private List<TopologyEvents.Row> events() throws IOException {
        try (ParquetInput file = open(TableNames.EVENTS)) {
            int[] owners = new RowRange(file, 0, Math.toIntExact(file.rows())).ints("episode_id");
            long before = Arrays.stream(owners).filter(id -> id < episode).count();
            var rows = new RowRange(file, before, (int)
                    Arrays.stream(owners).filter(id -> id == episode).count());
            List<String> kind = rows.strings("kind");
            int[] start = rows.ints("start");
            int[] end = rows.ints("end");
            int[] node = rows.ints("node");
            int[] u = rows.ints("edge_u");
            int[] v = rows.ints("edge_v");
            List<Float> factor = rows.floats("factor");
            return IntStream.range(0, rows.count())
                    .mapToObj(i ->
                            new TopologyEvents.Row(kind.get(i), start[i], end[i], node[i], u[i], v[i], factor.get(i)))
                    .toList();
        }
    }

    private long firstRow(String router) {
        List<String> routers = sweep.routers();
        if (!routers.contains(router)) {
            throw Refusal.notFound(
                    "There is no router \"" + router + "\". The dataset has " + String.join(", ", routers) + ".");
        }
        return ((long) indexInShard * routers.size() + routers.indexOf(router)) * sweep.steps();
    }

    private ParquetInput open(String table) throws IOException {
        return ParquetInput.open(dataset.openPart(table, shard));
    }
}
