package io.netloom.dataset.store.bucket;

import static java.util.Objects.requireNonNull;

import io.netloom.bucket.ObjectBody;
import io.netloom.bucket.scratch.Spool;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.StagedShard;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A shard's parts on the local disk, until they go to the bucket. */
final class SpooledShard implements StagedShard {
    private final DatasetObjects objects;
    private final Claim claim;
    private final Consumer<CommitStep> afterEach;
    private final Map<String, Spool> parts = new HashMap<>();

    SpooledShard(DatasetObjects objects, Claim claim, int shard, Consumer<CommitStep> afterEach) {
        this.objects = objects;
        this.claim = claim;
        this.afterEach = afterEach;
        claim.stillWanting(shard, objects);
    }

    /** In place of any that the table had. */
    @Override
    public OutputStream newPart(String table) throws IOException {
        var part = new Spool();
        Optional.ofNullable(parts.put(table, part)).ifPresent(Spool::discard);
        return part;
    }

    @Override
    public Commit commit(Commit own) throws IOException {
        for (Spool part : parts.values()) {
            part.close();
        }
        afterEach.accept(CommitStep.PARTS_STAGED);
        claim.stillWanting(own.shard(), objects);
        var upload = new ShardUpload(objects, claim, this::body, afterEach);
        if (claim.sweep().policies().isEmpty()) {
            return upload.publish(own);
        }
        var election = new AttemptElection(objects, claim, own.shard());
        Commit elected = election.decide(own, this);
        Commit stands = upload.publish(elected);
        election.clear();
        return stands;
    }

    ObjectBody body(String table) {
        return ObjectBody.of(requireNonNull(parts.get(table), table));
    }

    @Override
    public UncheckedIOException explain(IOException failure) {
        return new UncheckedIOException(objects.address() + ": " + failure.getMessage(), failure);
    }

    @Override
    public void close() {
        parts.values().forEach(Spool::discard);
        parts.clear();
    }
}
