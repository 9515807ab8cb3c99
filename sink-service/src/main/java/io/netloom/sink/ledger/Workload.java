package io.netloom.sink.ledger;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.schemas.control.Job;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.ResolvedSweep;
import io.netloom.schemas.control.StoredInput;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A run's sweep, with what its episodes cost and how they are put into jobs. Making one may take seconds. */
public final class Workload {
    /** A job takes a few round trips to the broker, so episodes that are shorter than this share one. */
    private static final double JOB_SECONDS = 0.25;

    private static final int MOST_EPISODES_IN_A_JOB = 32;

    /** Edges, flows and the values of an experiment, which keep a job far below a record's limit. */
    private static final int MOST_ELEMENTS_IN_A_JOB = 20_000;

    /** With ports, sizes and a scenario's paths, one episode's spec can be as large as a sweep that travels inline. */
    private static final int MOST_PACKET_EPISODES_IN_A_JOB = 8;

    private final Sweep sweep;
    private final String config;
    private final String identity;
    private final Map<String, StoredInput> graphs;
    private final double pace;
    private final long episodeBytes;
    private final double usualShare;

    public Workload(ResolvedSweep resolved, double pace) {
        this.sweep = Sweep.of(resolved.spec());
        this.config = sweep.spec().config();
        this.identity = sweep.identity();
        this.graphs = resolved.graphs();
        this.pace = pace;
        Plan plan = sweep.plan();
        double bytes = 0;
        double shares = 0;
        for (int cell = 0; cell < plan.cells(); cell++) {
            bytes += sweep.engine().eventBytes(plan.outline(cell));
            shares += share(cell);
        }
        episodeBytes = (long) (bytes / plan.cells());
        usualShare = shares / plan.cells();
    }

    Sweep sweep() {
        return sweep;
    }

    Plan plan() {
        return sweep.plan();
    }

    String identity() {
        return identity;
    }

    boolean sameAs(Workload other) {
        return identity.equals(other.identity) && config.equals(other.config);
    }

    /** Of the events of an average episode. */
    long episodeBytes() {
        return episodeBytes;
    }

    /** In an average job. */
    int episodesPerJob() {
        return (int) (1 / usualShare);
    }

    /** How much of a job the episode fills, up to 1. */
    double share(int episode) {
        EpisodeOutline outline = plan().outline(episode);
        double paced =
                pace > 0 ? outline.spec().steps() * (double) outline.routers().size() / pace : 0;
        double time = Math.max(paced, sweep.engine().cpuSeconds(outline)) / JOB_SECONDS;
        double size = (outline.size().edges()
                        + (double) outline.size().flows()
                        + (double) outline.spec().experimentOrNone().values())
                / MOST_ELEMENTS_IN_A_JOB;
        int most = outline.spec().network().packets() == null ? MOST_EPISODES_IN_A_JOB : MOST_PACKET_EPISODES_IN_A_JOB;
        return Math.min(1, Math.max(1.0 / most, Math.max(time, size)));
    }

    /** Where the episode's graph is stored, if jobs do not carry it. */
    @Nullable
    StoredInput graph(int episode) {
        EpisodeSpec.Topology topology = plan().cell(episode % plan().cells()).topology();
        return topology.graph() == null ? null : graphs.get(topology.name());
    }

    /** The episodes must have the same {@link #graph}. */
    Job job(Request.Submitted request, int lane, List<Integer> episodes) {
        StoredInput graph = graph(episodes.get(0));
        List<EpisodeSpec> specs = episodes.stream()
                .map(plan()::episode)
                .map(spec -> graph == null ? spec : spec.withGraph(null))
                .toList();
        return Job.of(request.run(), request.dataset(), lane, pace, specs, graph);
    }

    /** The first offset of {@code inputs} that holds one of its graphs. */
    long firstGraphOffset() {
        return graphs.values().stream().mapToLong(StoredInput::first).min().orElse(Long.MAX_VALUE);
    }
}
