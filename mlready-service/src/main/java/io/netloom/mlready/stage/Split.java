package io.netloom.mlready.stage;

import io.netloom.mlready.column.Slot;
import io.netloom.mlready.scratch.StagedPart;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** All runs of one split. Only their places and their totals are held. */
public final class Split implements Samples {
    private record RunPlace(StagedPart part, String name) {}

    private final List<RunPlace> runs = new ArrayList<>();
    private SampleSummary summary;

    Split(String name) {
        summary = new SampleSummary(name, 0, List.of());
    }

    void add(SpillFile run, String part) {
        runs.add(new RunPlace(run.part(), run.name()));
        summary = summary.and(run.summary(), part);
    }

    /** Such as {@code train}, or {@code aux/signal/test}. */
    public String name() {
        return summary.split();
    }

    /** How many parts have samples in this split. */
    public int chunks() {
        return runs.size();
    }

    /** The samples of one of those parts. */
    public Samples chunk(int index) throws IOException {
        return SpillFile.open(runs.get(index).part, runs.get(index).name);
    }

    @Override
    public SampleSummary summary() {
        return summary;
    }

    @Override
    public void scan(Collection<Slot> slots, BlockReader reader) throws IOException {
        for (int i = 0; i < chunks(); i++) {
            chunk(i).scan(slots, reader);
        }
    }
}
