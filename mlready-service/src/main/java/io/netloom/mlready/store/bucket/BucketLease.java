package io.netloom.mlready.store.bucket;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.ObjectBody;
import io.netloom.bucket.SideBySide;
import io.netloom.bucket.StoredObject;
import io.netloom.mlready.scratch.ScratchFolder;
import io.netloom.mlready.scratch.StagedPart;
import io.netloom.mlready.store.CacheLease;
import io.netloom.mlready.store.CacheSlot;
import io.netloom.mlready.store.GenerationName;
import io.netloom.mlready.store.NewGeneration;
import io.netloom.mlready.store.OldGeneration;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The lease on an {@code mlready} prefix. A builder that loses it is fenced off by the pointers' ETags, not by a clock. */
final class BucketLease implements CacheLease {
    private final Bucket mlready;
    private final BucketLimits limits;
    private final Runnable afterChange;
    private final LeaseObject lease;
    private final ScratchFolder home;
    private final SpilledParts spilled;
    private final List<UploadedGeneration> begun = new ArrayList<>();
    private int names;

    BucketLease(Bucket mlready, BucketLimits limits, Runnable afterChange) throws IOException {
        this.mlready = mlready;
        this.limits = limits;
        this.afterChange = afterChange;
        lease = new LeaseObject(mlready, limits.patience());
        try {
            spilled = new SpilledParts(mlready);
            home = ScratchFolder.ofProcess();
        } catch (IOException | RuntimeException e) {
            lease.close();
            throw e;
        }
    }

    @Override
    public boolean isLost() {
        return lease.isLost();
    }

    @Override
    public ScratchFolder newFolder() throws IOException {
        return home.newFolder(Integer.toString(names++));
    }

    @Override
    public NewGeneration begin(CacheSlot slot, GenerationName name) {
        begun.forEach(UploadedGeneration::abandon);
        var generation = new UploadedGeneration(new PointedGenerations(mlready, slot), name, lease, afterChange);
        begun.add(generation);
        return generation;
    }

    @Override
    public void add(CacheSlot slot, String file, String text) throws IOException {
        var generation = new PointedGenerations(mlready, slot).current();
        lease.confirm();
        generation.put(file, ObjectBody.of(text));
        afterChange.run();
    }

    @Override
    public List<OldGeneration> prune() throws IOException {
        var pruned = new ArrayList<OldGeneration>();
        for (var path : PointedGenerations.unpointed(mlready)) {
            var objects = mlready.list(path + "/").toList();
            lease.confirm();
            SideBySide.each(objects, mlready::delete);
            long bytes = objects.stream().mapToLong(StoredObject::size).sum();
            pruned.add(new OldGeneration(path.substring(0, path.indexOf('/')), mlready.address(path), bytes));
        }
        return pruned;
    }

    @Override
    public Optional<StagedPart> kept(String cache, String hash) {
        var name = new PartName(cache, hash);
        return LocalParts.OF_PROCESS.find(mlready.place(), name).or(() -> spilled.find(name));
    }

    @Override
    public StagedPart keep(String cache, String hash, ScratchFolder staged) throws IOException {
        var name = new PartName(cache, hash);
        var local = LocalParts.OF_PROCESS.keep(mlready.place(), name, staged, limits.localBytes());
        return local.isPresent() ? local.get() : spilled.keep(name, staged);
    }

    /** The local disk is as limited for one build as for many. */
    @Override
    public StagedPart hold(String cache, String hash, ScratchFolder staged) throws IOException {
        return keep(cache, hash, staged);
    }

    @Override
    public void keepOnly(String cache, Set<String> hashes) throws IOException {
        release(part -> part.cache().equals(cache) && !hashes.contains(part.hash()));
    }

    @Override
    public void keepOnly(Set<String> caches) throws IOException {
        release(part -> !caches.contains(part.cache()));
    }

    private void release(Predicate<PartName> unwanted) throws IOException {
        LocalParts.OF_PROCESS.drop(mlready.place(), unwanted);
        var keys = spilled.release(unwanted);
        if (!keys.isEmpty()) {
            lease.confirm();
            SideBySide.each(keys, mlready::delete);
            afterChange.run();
        }
    }

    @Override
    public void close() throws IOException {
        try (lease) {
            begun.forEach(UploadedGeneration::abandon);
            home.delete();
        }
    }
}
