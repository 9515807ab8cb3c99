package io.netloom.dataset.store;

import java.time.Duration;
import java.time.Instant;

/** The empty file or object by which a service shows that it uses an output. Each keeps its own fresh, so a crash's can be cleared. */
public final class ServiceMark {
    public static final String PREFIX = ".service-";

    private static final Duration STALE = Duration.ofHours(1);

    private ServiceMark() {}

    public static String name(String service) {
        return PREFIX + service;
    }

    /** An id may have come from a topic, so only a plain one is made a path or a key. */
    public static boolean isPlain(String service) {
        return service.matches("\\p{Alnum}{1,64}");
    }

    /** A mark that was last written before this is a dead service's. */
    public static Instant staleBefore() {
        return Instant.now().minus(STALE);
    }
}
