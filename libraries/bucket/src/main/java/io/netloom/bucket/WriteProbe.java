package io.netloom.bucket;

import io.netloom.schemas.BadInput;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;

/** Tries a store's conditional writes on an object of its own. Several stores answer 200 to one that they should refuse. */
final class WriteProbe {
    private static final int RACERS = 4;

    private final Bucket bucket;
    private final String name = ".probe-" + UUID.randomUUID();

    WriteProbe(Bucket bucket) {
        this.bucket = bucket;
    }

    void run() {
        List<Optional<String>> raced = SideBySide.map(
                IntStream.range(0, RACERS).boxed().toList(),
                racer -> bucket.put(name, ObjectBody.of("racer " + racer), "*", null));
        Optional<String> fault = fault(raced.stream().flatMap(Optional::stream).count());
        bucket.delete(name);
        if (fault.isPresent()) {
            throw new BadInput(
                    bucket.place() + ": " + bucket.requests().client().name() + " " + fault.get()
                            + ", so writers could overwrite each other's commits. Use a store with conditional writes, such"
                            + " as Amazon S3, MinIO, or SeaweedFS from 4.18");
        }
    }

    /** There is no winner if its reply was lost. */
    private Optional<String> fault(long winners) {
        if (bucket.put(name, ObjectBody.of("late"), "*", null).isPresent()) {
            return Optional.of("ignores If-None-Match");
        }
        if (winners > 1) {
            return Optional.of("lets several racing writes with If-None-Match succeed");
        }
        String wrong = '"' + "0".repeat(32) + '"';
        if (bucket.put(name, ObjectBody.of("stale"), null, wrong).isPresent()) {
            return Optional.of("ignores If-Match");
        }
        Optional<String> etag = bucket.head(name).map(StoredObject::etag);
        boolean replaced = etag.isPresent()
                && (bucket.put(name, ObjectBody.of("next"), null, etag.get()).isPresent()
                        || bucket.get(name)
                                .filter(it -> it.text().equals("next"))
                                .isPresent());
        return replaced ? Optional.empty() : Optional.of("refuses a write whose If-Match is right");
    }
}
