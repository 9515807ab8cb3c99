package io.netloom.dataset.store.bucket;

import io.netloom.bucket.SideBySide;
import io.netloom.bucket.StoredObject;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.Revision;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Changes the manifest and the card by the ETags that they had before the commits were looked at. */
record BucketRevising(DatasetObjects objects, Claim claim, Consumer<CommitStep> afterEach) {
    private static final List<String> KEYS = List.of(DatasetKeys.MANIFEST, DatasetKeys.CARD, DatasetKeys.CROISSANT);

    void revise(Function<Claim, List<Revision>> revisions) {
        objects.untilWon(DatasetKeys.MANIFEST, () -> {
            List<Optional<StoredObject>> seen = SideBySide.map(KEYS, objects.bucket()::head);
            afterEach.accept(CommitStep.MANIFEST_LOCKED);
            Claim now = claim.current(objects);
            for (Revision revision : revisions.apply(now)) {
                if (!apply(revision, seen.get(KEYS.indexOf(revision.key())))) {
                    return Optional.empty();
                }
            }
            return Optional.of(now);
        });
    }

    /** False if the question must be asked again. That is so after any delete too, which may have come late. */
    private boolean apply(Revision revision, Optional<StoredObject> seen) {
        String text = revision.text();
        if (text == null) {
            seen.ifPresent(objects.bucket()::delete);
            return false;
        }
        Consumer<CommitStep> steps = revision.key().equals(DatasetKeys.MANIFEST) ? afterEach : step -> {};
        steps.accept(CommitStep.MANIFEST_STAGED);
        Optional<String> etag = revision.onlyIfAbsent() ? Optional.empty() : seen.map(StoredObject::etag);
        boolean won = objects.bucket().swap(etag, revision.key(), text).isPresent();
        if (won) {
            steps.accept(CommitStep.MANIFEST_REPLACED);
        }
        return won;
    }
}
