package io.netloom.dataset.store.bucket;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.SideBySide;
import io.netloom.dataset.store.DatasetRoot;
import io.netloom.dataset.store.DatasetStore;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/** A prefix with a prefix in it for each dataset, or that of the one dataset named {@code only}. */
public final class OutputBucket implements DatasetRoot {
    private final Bucket root;
    private final @Nullable String only;
    private final BucketMarks marks;

    public OutputBucket(Bucket root, @Nullable String only) {
        this.root = root;
        this.only = only;
        marks = new BucketMarks(root.hasty());
    }

    @Override
    public BucketStore dataset(String name) {
        DatasetRoot.checkName(name, only);
        return new BucketStore(only != null ? root : root.below(name));
    }

    @Override
    public SortedMap<String, DatasetStore> datasets() {
        SortedMap<String, DatasetStore> found = new ConcurrentSkipListMap<>();
        SideBySide.each(only != null ? List.of(only) : root.hasty().folders(""), name -> {
            var store = new BucketStore(only != null ? root : root.below(name));
            if (DatasetRoot.holdsDataset(name, store)) {
                found.put(name, store);
            }
        });
        return found;
    }

    @Override
    public boolean takesAny() {
        return only == null;
    }

    /** Requests cost money. */
    @Override
    public Duration restBetweenLooks() {
        return Duration.ofSeconds(2);
    }

    @Override
    public String address() {
        return root.place().toString();
    }

    /** A single dataset's prefix gets no marks. */
    @Override
    public boolean mark(String service) {
        return only != null || marks.leave(service);
    }

    @Override
    public boolean hasMark(String service) {
        return only != null || marks.has(service);
    }

    @Override
    public void unmark(String service) {
        if (only == null) {
            marks.remove(service);
        }
    }

    @Override
    public Optional<String> problem() {
        return marks.problem();
    }
}
