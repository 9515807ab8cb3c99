package io.netloom.bucket;

import io.netloom.schemas.BadInput;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;

/** Tries a store's conditional writes on an object of its own. Several stores answer 200 to one that they should refuse. */
final class WriteProbe {
    private static final int RACERS = 3;

    private final Bucket bucket;
    private final String name = ".probe-" + UUID.randomUUID();

    WriteProbe(Bucket bucket) {
        this.bucket = bucket;
    }

    void run() {
        Optional<String> fault = ignoredCondition();
        bucket.delete(name);
        if (fault.isEmpty()) {
            fault = lostRace();
            bucket.delete(name);
        }
        if (fault.isPresent()) {
            throw new BadInput(
                    bucket.place() + ": " + bucket.requests().client().name() + " " + fault.get()
                            + ", so writers could overwrite each other's commits. Use a store with conditional writes, such"
                            + " as Amazon S3, MinIO, or SeaweedFS from 4.18");
        }
    }

    private Optional<String> ignoredCondition() {
        String etag = bucket.put(name, ObjectBody.of("first"), null, null).orElseThrow();
        if (bucket.put(name, ObjectBody.of("late"), "*", null).isPresent()) {
            return Optional.of("ignores If-None-Match");
        }
        if (bucket.put(name, ObjectBody.of("stale"), null, '"' + "0".repeat(32) + '"')
                .isPresent()) {
            return Optional.of("ignores If-Match");
        }
        boolean replaced = bucket.put(name, ObjectBody.of("next"), null, etag).isPresent()
                || bucket.get(name).filter(it -> it.text().equals("next")).isPresent();
        return replaced ? Optional.empty() : Optional.of("refuses a write whose If-Match is right");
    }

    /** One race may miss the fault, and never finds one that is not there. */
    private Optional<String> lostRace() {
        List<Optional<String>> raced = SideBySide.map(
                IntStream.range(0, RACERS).boxed().toList(),
                racer -> bucket.put(name, ObjectBody.of("racer " + racer), "*", null));
        return raced.stream().filter(Optional::isPresent).count() > 1
                ? Optional.of("lets several racing writes with If-None-Match succeed")
                : Optional.empty();
    }
}
