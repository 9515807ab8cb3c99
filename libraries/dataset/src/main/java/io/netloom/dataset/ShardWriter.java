package io.netloom.dataset;

import io.netloom.dataset.parquet.DoesNotFit;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.sweep.Plan;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;

/**
 * Writes one shard, from the telemetry of its episodes in order. Nothing is visible before {@link #commit()}, and
 * memory stays within a row group for each table. For one thread.
 *
 * <p>It fails in three ways, and is of no more use after any of them: {@link BadTelemetry} if the episode should be
 * simulated again, {@link Superseded} if the shard is no longer wanted, and {@link UncheckedIOException}, which names
 * the path, if a new writer may succeed.
 */
public final class ShardWriter implements Consumer<Telemetry>, AutoCloseable {
    private final DatasetPaths layout;
    private final Claim claim;
    private final int shard;
    private final Consumer<CommitStep> afterEach;
    private final EpisodeOrder order;
    private final StagingFolder staging;
    private final OpenParts parts = new OpenParts();
    private final ShardRows rows;
    private boolean usable = true;

    ShardWriter(DatasetPaths layout, Claim claim, int shard, Consumer<CommitStep> afterEach) throws IOException {
        this.layout = layout;
        this.claim = claim;
        this.shard = shard;
        this.afterEach = afterEach;
        this.order = new EpisodeOrder(claim.sweep(), shard);
        checkWanted();
        staging = StagingFolder.create(
                layout, Publication.purpose(shard, claim.sweep().plan().episodeCount(shard)));
        try {
            // From here on, whoever changes the claim revokes this writer.
            checkWanted();
            rows = new ShardRows(claim.sweep(), parts, staging);
        } catch (IOException | RuntimeException | Error e) {
            close();
            throw e;
        }
    }

    /** Adds the event's rows. It keeps none of its arrays. */
    @Override
    public void accept(Telemetry event) {
        begin();
        order.check(event);
        try {
            rows.add(event);
        } catch (DoesNotFit e) {
            throw new BadTelemetry(event.episodeId(), String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw Disk.failure(staging.folder(), e);
        }
        usable = true;
    }

    /** Throws {@link BadTelemetry} unless the episode has been given whole, so that a gap is blamed on the right one. */
    public void checkWhole(int episode) {
        order.checkWhole(episode);
    }

    /**
     * Commits the shard, unless another writer has, and refreshes the manifest. If only the manifest fails, the shard
     * is committed all the same, and {@link Dataset#refreshManifest()} is left to do.
     */
    public Commit commit() {
        begin();
        Plan plan = claim.sweep().plan();
        order.checkWhole(plan.firstEpisode(shard) + plan.episodeCount(shard) - 1);
        try {
            List<Commit.Part> written = parts.finish();
            afterEach.accept(CommitStep.PARTS_STAGED);
            checkWanted();
            Commit commit = new Publication(layout, new Commits(layout, claim), staging, afterEach)
                    .publish(
                            new Commit(claim.id(), shard, plan.firstEpisode(shard), plan.episodeCount(shard), written));
            close();
            ManifestFile.afterCommit(layout, checkWanted(), shard, afterEach);
            return commit;
        } catch (IOException e) {
            // Being revoked shows as a file that is missing, and the claim tells whether for good.
            Disk.at(layout.claim(), this::checkWanted);
            throw Disk.failure(staging.folder(), e);
        }
    }

    private void begin() {
        if (!usable) {
            throw new IllegalStateException("the writer of shard " + shard + " has failed, committed or been closed");
        }
        usable = false;
    }

    private Claim checkWanted() throws IOException {
        Claim now = claim.current(layout);
        Plan plan = now.sweep().plan();
        if (shard >= plan.shards()
                || plan.episodeCount(shard) != claim.sweep().plan().episodeCount(shard)) {
            throw new Superseded(layout.out() + ": the sweep's replicates have changed, and with them shard " + shard);
        }
        return now;
    }

    /** Discards whatever is staged. */
    @Override
    public void close() {
        usable = false;
        parts.abandon();
        staging.close();
    }
}
