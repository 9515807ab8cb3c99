package io.netloom.sink.writer;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.ShardWriter;
import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.DatasetRoot;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.dataset.store.Superseded;
import io.netloom.dataset.table.BadTelemetry;
import io.netloom.runtime.kafka.ShareGroup;
import io.netloom.runtime.service.BrokerSession;
import io.netloom.runtime.service.Stage;
import io.netloom.runtime.service.WorkQueue;
import io.netloom.runtime.service.Worker;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.Event;
import io.netloom.schemas.NotServed;
import io.netloom.schemas.control.Attempt;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.RunStatus;
import io.netloom.schemas.control.Seal;
import io.netloom.schemas.control.ShardNotice;
import io.netloom.sweep.Sweep;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.kafka.common.errors.RetriableException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers seals. It looks at the store first, so a seal that comes twice is only announced twice. */
public final class SealWriter implements WorkQueue.Task<Seal> {
    private static final Logger LOG = LoggerFactory.getLogger(SealWriter.class);

    private final BrokerSession session;
    private final DatasetRoot output;
    private final Consumer<CommitStep> afterEachStep;
    private final AttemptReader reader;
    private @Nullable RunDataset last;

    /** The dataset of the latest run, kept so that its sweep is not parsed for every shard. */
    private record RunDataset(String run, Dataset dataset) {}

    /** Joins the writers' group with this many. */
    public static Worker queue(
            BrokerSession session, DatasetRoot output, int writers, Consumer<CommitStep> afterEachStep) {
        List<SealWriter> tasks = Stream.generate(() -> new SealWriter(session, output, afterEachStep))
                .limit(writers)
                .toList();
        return new WorkQueue<>(session, ShareGroup.WRITERS, Seal.class, tasks);
    }

    /** One writer, in no queue. */
    public SealWriter(BrokerSession session, DatasetRoot output, Consumer<CommitStep> afterEachStep) {
        this.session = session;
        this.output = output;
        this.afterEachStep = afterEachStep;
        this.reader = new AttemptReader(session);
        session.meters().counter("netloom.shards");
    }

    @Override
    public boolean work(Seal seal) {
        DatasetStore store = output.dataset(seal.dataset());
        try {
            if (seal instanceof Seal.OpenDataset open) {
                open(open, store);
            } else {
                write((Seal.WholeShard) seal, store);
            }
        } catch (NotServed forOthers) {
            throw forOthers;
        } catch (BadInput | Superseded e) {
            tell(new Progress.Refused(seal.run(), String.valueOf(e.getMessage())), seal);
        } catch (UncheckedIOException e) {
            if (Thread.currentThread().isInterrupted()) {
                return false;
            }
            String problem = String.valueOf(e.getMessage());
            LOG.warn("{}", problem);
            session.blocked(seal, seal instanceof Seal.WholeShard whole ? whole.shard() : -1, problem);
        } catch (RetriableException brokerAway) {
            return false;
        }
        return true;
    }

    private void open(Seal.OpenDataset seal, DatasetStore store) {
        boolean resuming = session.board()
                .run(seal.run())
                .map(run -> run.state() == RunStatus.State.OPENING)
                .orElse(true);
        Dataset dataset = Dataset.claim(
                store,
                Sweep.of(session.inputs().sweep(seal.sweep(), seal.stored()).spec()));
        last = new RunDataset(seal.run(), dataset);
        int[] committed = dataset.recover();
        tell(new Progress.Opened(seal.run(), committed), seal);
        if (resuming) {
            for (int shard : committed) {
                tell(new ShardNotice(seal.run(), seal.dataset(), shard, false), seal);
            }
        }
    }

    private void write(Seal.WholeShard seal, DatasetStore store) {
        if (last == null || !last.run.equals(seal.run())) {
            last = new RunDataset(seal.run(), Dataset.open(store));
        }
        Dataset dataset = last.dataset;
        if (!fits(seal, dataset.sweep())) {
            throw new BadInput(store.address() + " has been taken by another sweep.");
        }
        if (dataset.isCommitted(seal.shard())) {
            dataset.refreshManifest();
        } else if (!commit(seal, dataset)) {
            return;
        }
        tell(new ShardNotice(seal.run(), seal.dataset(), seal.shard(), false), seal);
        tell(new Progress.Committed(seal.run(), seal.shard()), seal);
    }

    private static boolean fits(Seal.WholeShard seal, Sweep sweep) {
        return seal.identity().equals(sweep.identity())
                && seal.shard() >= 0
                && seal.shard() < sweep.plan().shards()
                && seal.attempts().size() == sweep.plan().episodeCount(seal.shard());
    }

    /** Returns false if it rejected an attempt instead. */
    private boolean commit(Seal.WholeShard seal, Dataset dataset) {
        long start = System.nanoTime();
        var encoding = new long[1];
        try (ShardWriter shard = dataset.newShard(seal.shard(), afterEachStep)) {
            for (Attempt attempt : seal.attempts()) {
                try {
                    reader.read(attempt, event -> {
                        long before = System.nanoTime();
                        shard.accept(event);
                        encoding[0] += System.nanoTime() - before;
                    });
                    shard.checkWhole(attempt.episodeId());
                } catch (BadAttempt | BadTelemetry e) {
                    reject(seal, attempt, String.valueOf(e.getMessage()));
                    // Each rejection costs a round of the ledger, so all that are gone go in this one.
                    reader.deleted(seal.attempts()).stream()
                            .filter(other -> !other.equals(attempt))
                            .forEach(gone -> reject(seal, gone, AttemptReader.GONE));
                    return false;
                }
            }
            long read = System.nanoTime();
            shard.commit();
            Stage.DECODE.record(session.meters(), read - start - encoding[0]);
            Stage.ENCODE.record(session.meters(), encoding[0]);
            Stage.COMMIT.record(session.meters(), System.nanoTime() - read);
        }
        session.meters().counter("netloom.shards").increment();
        return true;
    }

    private void reject(Seal seal, Attempt attempt, String reason) {
        LOG.warn("Rejected a try at episode {} of {}: {}.", attempt.episodeId(), seal.dataset(), reason);
        tell(new Progress.Rejected(seal.run(), attempt.episodeId(), attempt.id(), reason), seal);
    }

    private void tell(Event event, Seal seal) {
        session.publisher().offer(event, seal.dataset());
    }

    @Override
    public void close() {
        reader.close();
    }
}
