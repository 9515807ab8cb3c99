package io.netloom.dataset.store.bucket;

import io.netloom.bucket.FetchedObject;
import io.netloom.bucket.SideBySide;
import io.netloom.bucket.StoredObject;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.dataset.store.Revision;
import io.netloom.dataset.store.WholeFiles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Changes the manifest and the card by the ETags that they had before the commits were looked at. */
record BucketRevising(DatasetObjects objects, Claim claim, Consumer<CommitStep> afterEach) {
    private static final List<String> KEYS = List.of(DatasetKeys.MANIFEST, DatasetKeys.CARD, DatasetKeys.CROISSANT);

    /** The files of {@link #KEYS}, as they were fetched with their ETags. */
    private record SeenFiles(DatasetObjects objects, List<Optional<FetchedObject>> byKey) implements WholeFiles {
        Optional<FetchedObject> fetched(String key) {
            return byKey.get(KEYS.indexOf(key));
        }

        @Override
        public String address(String key) {
            return objects.address(key);
        }

        @Override
        public Optional<byte[]> read(String key) {
            return KEYS.contains(key) ? fetched(key).map(FetchedObject::bytes) : objects.read(key);
        }
    }

    void revise(DatasetStore.Reviser reviser) {
        objects.untilWon(DatasetKeys.MANIFEST, () -> {
            var seen = new SeenFiles(objects, SideBySide.map(KEYS, objects.bucket()::get));
            afterEach.accept(CommitStep.MANIFEST_LOCKED);
            Claim now = claim.current(objects);
            for (Revision revision : reviser.revisions(now, seen)) {
                if (!apply(revision, seen.fetched(revision.key()).map(FetchedObject::object))) {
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
