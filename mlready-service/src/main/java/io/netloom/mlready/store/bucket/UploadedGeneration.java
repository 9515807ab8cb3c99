package io.netloom.mlready.store.bucket;

import static java.util.Objects.requireNonNull;

import io.netloom.bucket.FetchedObject;
import io.netloom.bucket.SideBySide;
import io.netloom.bucket.Upload;
import io.netloom.mlready.store.GenerationName;
import io.netloom.mlready.store.NewGeneration;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A generation whose files go to their final keys as they are written. The name decides the bytes, so a builder that has
 * lost its lease can only write again what is there. A closed file is finished when the writer goes on to the next, since one
 * that a failure cuts short is closed too.
 */
final class UploadedGeneration implements NewGeneration {
    private final PointedGenerations generations;
    private final LeaseObject lease;
    private final Runnable afterChange;
    private final Optional<FetchedObject> pointer;
    private final GenerationName name;
    private final SortedMap<String, Long> finished = new TreeMap<>();
    private final Map<String, Upload> unfinished = new LinkedHashMap<>();

    UploadedGeneration(PointedGenerations generations, GenerationName wanted, LeaseObject lease, Runnable afterChange) {
        this.generations = generations;
        this.lease = lease;
        this.afterChange = afterChange;
        pointer = generations.pointer();
        name = wanted.apartFrom(PointedGenerations.named(pointer));
    }

    @Override
    public OutputStream newFile(String relative) throws IOException {
        finishClosed();
        var upload = new Upload(generations.place(name), relative);
        unfinished.put(relative, upload);
        return upload;
    }

    @Override
    public SortedMap<String, Long> sizes() throws IOException {
        finishClosed();
        return new TreeMap<>(finished);
    }

    private void finishClosed() throws IOException {
        for (var file : List.copyOf(unfinished.keySet())) {
            var upload = requireNonNull(unfinished.get(file));
            if (upload.isClosed()) {
                upload.finish();
                finished.put(file, upload.size());
                unfinished.remove(file);
            }
        }
    }

    /** What it deletes was listed while it had the lease, so none of it is a later builder's. */
    @Override
    public void publish() throws IOException {
        finishClosed();
        afterChange.run();
        var outdated = generations.outdated(PointedGenerations.named(pointer), name);
        lease.confirm();
        if (!generations.point(pointer, name)) {
            lease.giveUp();
        }
        afterChange.run();
        // One that took over meanwhile may have found nothing to do, so this one must look again.
        lease.confirm();
        SideBySide.each(outdated, generations.mlready()::delete);
    }

    void abandon() {
        unfinished.values().forEach(Upload::abandon);
        unfinished.clear();
    }
}
