package io.netloom.mlready.stage;

import io.netloom.mlready.column.Block;
import io.netloom.mlready.scratch.ScratchFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Shuffles a run of any size, every order being equally likely. One that fits in memory is shuffled there. A larger
 * one is dealt at random into piles, which are shuffled in turn.
 */
final class Shuffle {
    private static final long VALUES_IN_MEMORY = 1 << 19;
    private static final int PILES = 16;

    /** Its sequence is part of Java's specification. */
    private final Random random;

    private final ReusedBuffer scratch = new ReusedBuffer();

    private final ScratchFolder folder;

    /** Of runs in this folder. */
    Shuffle(long seed, ScratchFolder folder) {
        this.folder = folder;
        random = new Random(seed);
    }

    /** Deletes the run, and gives one with the same samples. */
    SpillFile apply(SpillFile run) throws IOException {
        var shuffled = beside(run, "shuffled");
        drain(run, shuffled);
        return shuffled.finish();
    }

    private void drain(SpillFile run, SpillWriter out) throws IOException {
        var summary = run.summary();
        var slots = summary.columns().stream().map(SampleSummary.Stored::slot).toList();
        long values = summary.columns().stream()
                .mapToLong(SampleSummary.Stored::values)
                .sum();
        if (values <= VALUES_IN_MEMORY || summary.rows() == 1) {
            var blocks = new ArrayList<Block>();
            run.scan(slots, blocks::add);
            Files.delete(folder.path().resolve(run.name()));
            out.add(Block.concat(blocks).take(permutation((int) summary.rows())), scratch);
            return;
        }
        var piles = IntStream.range(0, PILES)
                .mapToObj(pile -> beside(run, Integer.toString(pile)))
                .toList();
        run.scan(slots, block -> deal(block, piles));
        Files.delete(folder.path().resolve(run.name()));
        for (var pile : piles) {
            if (!pile.isEmpty()) {
                drain(pile.finish(), out);
            }
        }
    }

    private void deal(Block block, List<SpillWriter> piles) throws IOException {
        int[] pileOf = IntStream.range(0, block.rows())
                .map(row -> random.nextInt(PILES))
                .toArray();
        for (int pile = 0; pile < PILES; pile++) {
            int wanted = pile;
            int[] rows = IntStream.range(0, block.rows())
                    .filter(row -> pileOf[row] == wanted)
                    .toArray();
            if (rows.length > 0) {
                piles.get(pile).add(block.take(rows), scratch);
            }
        }
    }

    private int[] permutation(int count) {
        var order = new int[count];
        for (int i = 0; i < count; i++) {
            int other = random.nextInt(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }

    private SpillWriter beside(SpillFile run, String suffix) {
        return new SpillWriter(folder, run.name() + "." + suffix, run.summary().split());
    }
}
