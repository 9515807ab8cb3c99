package io.netloom.dataset.store.bucket;

import io.netloom.bucket.FetchedObject;
import io.netloom.bucket.ObjectBody;
import io.netloom.bucket.SideBySide;
import io.netloom.bucket.StoredObject;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.ClaimedInput;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.Sweep;
import java.util.List;
import java.util.Optional;

/** Gives a prefix to a sweep, or lets the sweep that has it grow or change its caches. */
record BucketClaiming(DatasetObjects objects) {
    /** Writes nothing. */
    Claim check(Sweep sweep) {
        Optional<Claim> stored = Claim.read(objects, sweep);
        Optional<String> used = stored.isPresent() ? Optional.empty() : firstUsed(sweep);
        if (used.isPresent()) {
            // A sweep that has started here since wrote its claim first.
            stored = Claim.read(objects, sweep);
            if (stored.isEmpty()) {
                throw new BadInput(objects.address() + ": holds " + objects.address(used.get()) + " but no "
                        + objects.address(DatasetKeys.CLAIM)
                        + ", so it is not a dataset that can be resumed. " + Sweep.RENAME);
            }
        }
        return Claim.next(stored, sweep, objects.address());
    }

    private Optional<String> firstUsed(Sweep sweep) {
        List<String> tables = sweep.engine().tables().stream()
                .map(table -> DatasetKeys.table(table.id()) + "/")
                .toList();
        return objects.bucket()
                .list(DatasetKeys.DATA + "/")
                .map(StoredObject::name)
                .filter(name ->
                        name.equals(DatasetKeys.MANIFEST) || tables.stream().anyMatch(name::startsWith))
                .findFirst();
    }

    /** A short last shard stays as it is. The grown claim no longer accepts its commit, and its next writer replaces it. */
    Claim claim(Sweep sweep) {
        Claim claim = objects.untilWon(DatasetKeys.CLAIM, () -> {
            Optional<FetchedObject> before = objects.bucket().get(DatasetKeys.CLAIM);
            Claim wanted = check(sweep);
            objects.bucket().checkConditions();
            mendInputs(wanted);
            return before.filter(stored -> stored.text().equals(wanted.text())).isPresent()
                    ? Optional.of(wanted)
                    : objects.bucket()
                            .swap(before.map(it -> it.object().etag()), DatasetKeys.CLAIM, wanted.text())
                            .map(etag -> wanted);
        });
        if (!claim.inputs().isEmpty()) {
            // Whoever opens the dataset in this process then shares the sweep's inputs.
            Claim.read(objects, sweep);
        }
        return claim;
    }

    /** An input's name fixes its bytes, so it is written on no condition. */
    private void mendInputs(Claim claim) {
        if (!claim.inputs().isEmpty()) {
            SideBySide.each(claim.sweep().inputs(), input -> {
                ClaimedInput claimed = ClaimedInput.of(input);
                if (claimed.fault(objects).isPresent()) {
                    objects.bucket()
                            .put(claimed.key(), ObjectBody.of(input.content().get()));
                }
            });
        }
    }
}
