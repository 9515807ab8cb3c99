package io.netloom.dataset.store.bucket;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.ObjectBody;
import io.netloom.bucket.StoreFailure;
import io.netloom.dataset.store.ServiceMark;
import io.netloom.schemas.BadInput;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The {@link ServiceMark}s under an output prefix. Writing its own is also how a service knows that it can write.
 * Requests cost money, so an answer that all is well holds for a while.
 */
final class BucketMarks {
    private static final Logger LOG = LoggerFactory.getLogger(BucketMarks.class);
    private static final Duration TRUSTED = Duration.ofSeconds(10);

    private final Bucket root;

    /** By service, when its mark was last written or seen. */
    private final Map<String, Long> seen = new ConcurrentHashMap<>();

    private volatile Optional<String> problem;
    private volatile boolean left;
    private volatile boolean warned;

    BucketMarks(Bucket root) {
        this.root = root;
        problem = Optional.of(root.place() + ": nothing has been written there yet");
    }

    /** A mark that was once written counts as there while the store is away. */
    boolean leave(String service) {
        if (problem.isEmpty() && isTrusted(service)) {
            return true;
        }
        try {
            root.checkConditions();
            root.put(ServiceMark.name(service), ObjectBody.of(""));
            seen.put(service, System.nanoTime());
            if (warned) {
                LOG.info("{} can be written again.", root.place());
            }
            warned = false;
            problem = Optional.empty();
            if (!left) {
                left = true;
                root.writtenBefore(ServiceMark.staleBefore(), ServiceMark.PREFIX)
                        .forEach(stale -> root.delete(stale.name()));
            }
        } catch (StoreFailure | BadInput e) {
            Optional<String> now = Optional.of(String.valueOf(e.getMessage()));
            if (!now.equals(problem)) {
                LOG.warn("Not ready: {}.", now.get());
            }
            warned = true;
            problem = now;
        }
        return left;
    }

    boolean has(String service) {
        if (isTrusted(service)) {
            return true;
        }
        boolean there = ServiceMark.isPlain(service)
                && root.head(ServiceMark.name(service)).isPresent();
        if (there) {
            seen.put(service, System.nanoTime());
        }
        return there;
    }

    private boolean isTrusted(String service) {
        seen.values().removeIf(then -> System.nanoTime() - then > TRUSTED.toNanos());
        return seen.containsKey(service);
    }

    void remove(String service) {
        seen.remove(service);
        try {
            if (left) {
                root.delete(ServiceMark.name(service));
            }
        } catch (StoreFailure e) {
            LOG.debug("Could not remove the mark: {}", e.getMessage());
        }
    }

    /** Why the latest mark could not be written. */
    Optional<String> problem() {
        return problem;
    }
}
