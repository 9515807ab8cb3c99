package io.netloom.mlready.stage;

import io.netloom.mlready.column.Block;
import io.netloom.mlready.scratch.ScratchFolder;
import io.netloom.mlready.scratch.StagedPart;
import io.netloom.mlready.source.Digests;
import io.netloom.mlready.source.RowBatch;
import io.netloom.mlready.source.SourcePart;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;

/** Turns parts into folders of runs, and those into splits. */
public final class PartStaging {
    private static final int MOST_SPLITS = 256;

    private PartStaging() {}

    /** Makes samples of rows. */
    @FunctionalInterface
    public interface Sampler {
        void sample(RowBatch rows, Samples.BlockReader out) throws IOException;
    }

    /** Fills an empty folder. With a seed, each run is shuffled in a way that depends on its part's name too. */
    public static void stage(SourcePart part, Sampler sampler, OptionalLong seed, ScratchFolder folder)
            throws IOException {
        var writers = new LinkedHashMap<String, SpillWriter>();
        var scratch = new ReusedBuffer();
        part.read((split, rows) -> sampler.sample(rows, (Block block) -> {
            if (block.rows() > 0) {
                var name = Integer.toString(writers.size());
                writers.computeIfAbsent(split, unused -> new SpillWriter(folder, name, split))
                        .add(block, scratch);
            }
            if (writers.size() > MOST_SPLITS) {
                throw new BadInput(part.name() + " has more than " + MOST_SPLITS + " splits, which is the limit");
            }
        }));
        for (var writer : writers.values()) {
            var run = writer.finish();
            if (seed.isPresent()) {
                var mixed = Digests.of(List.of(
                        Long.toString(seed.getAsLong()),
                        part.name(),
                        run.summary().split()));
                run = new Shuffle(HexFormat.fromHexDigitsToLong(mixed, 0, 16), folder).apply(run);
            }
            run.saveSummary(folder);
        }
    }

    /** The splits of these parts, each of which is at the same place in {@code staged}. */
    public static SortedMap<String, Split> splits(List<SourcePart> parts, List<StagedPart> staged) throws IOException {
        var splits = new TreeMap<String, Split>();
        for (int i = 0; i < parts.size(); i++) {
            for (var name : staged.get(i).names()) {
                if (name.endsWith(SpillFile.SUMMARY)) {
                    var run = SpillFile.open(
                            staged.get(i), name.substring(0, name.length() - SpillFile.SUMMARY.length()));
                    splits.computeIfAbsent(run.summary().split(), Split::new)
                            .add(run, parts.get(i).name());
                }
            }
        }
        return splits;
    }
}
