package io.netloom.mlready.kind.tensor;

import io.netloom.mlready.column.Slot;
import io.netloom.mlready.feature.DefinitionContext;
import io.netloom.mlready.kind.GenerationOutput;
import io.netloom.mlready.numpy.Npy;
import io.netloom.mlready.stage.Samples;
import io.netloom.model.table.TableNames;
import io.netloom.sweep.document.Node;
import java.io.IOException;
import java.util.List;

/** Finds the samples at which {@code span} consecutive steps of one episode and router start. */
final class Windows {
    private static final Slot EPISODE = new Slot(Slot.KEYS, "episode_id");
    private static final Slot ROUTER = new Slot(Slot.KEYS, "router");
    private static final Slot STEP = new Slot(Slot.KEYS, "step");

    private final int span;

    Windows(Node definition, int ahead, DefinitionContext context) {
        var node = definition.require("window").allowKeys("history", "horizon");
        int steps = context.steps(node) - context.firstStep() - ahead;
        span = node.require("history").asInt(1, 1_000_000)
                + node.require("horizon").asInt(0, 1_000_000);
        if (span > steps) {
            throw node.error("history and horizon are " + span + " steps together, but an episode gives " + steps);
        }
        if (definition.get("top").isPresent() || definition.get("stride").isPresent()) {
            throw node.error("`window` excludes `top` and `stride`");
        }
        var flows = definition.getOrEmpty("where").getOrEmpty("flow").asList();
        if (context.dataset(node).table().is(TableNames.FLOW_TELEMETRY)
                && (flows.size() != 1 || flows.get(0).isMap())) {
            throw node.error("flow_telemetry has several rows at each step. Choose one, as in `where: {flow: 0}`");
        }
    }

    void write(Samples samples, GenerationOutput output, String file) throws IOException {
        // The file states its length first, and cannot be gone back to in a bucket.
        long count = forEachStart(samples, start -> {});
        try (var starts = output.npy(file, Npy.INT64, count)) {
            forEachStart(samples, starts::putLong);
        }
    }

    private interface StartReader {
        void accept(long start) throws IOException;
    }

    /** Returns how many there are. */
    private long forEachStart(Samples samples, StartReader reader) throws IOException {
        var streak = new Streak();
        samples.scan(List.of(EPISODE, ROUTER, STEP), block -> {
            int[] episodes = block.get(EPISODE).ints();
            var routers = block.get(ROUTER);
            int[] steps = block.get(STEP).ints();
            for (int row = 0; row < block.rows(); row++) {
                if (streak.add(episodes[row], routers.text(row), steps[row]) >= span) {
                    streak.windows++;
                    reader.accept(streak.samples - span);
                }
            }
        });
        return streak.windows;
    }

    private static final class Streak {
        private long samples;
        private long windows;
        private int length;
        private int episode;
        private String router = "";
        private int step;

        int add(int nextEpisode, String nextRouter, int nextStep) {
            length = nextEpisode == episode && nextRouter.equals(router) && nextStep == step + 1 ? length + 1 : 1;
            episode = nextEpisode;
            router = nextRouter;
            step = nextStep;
            samples++;
            return length;
        }
    }
}
