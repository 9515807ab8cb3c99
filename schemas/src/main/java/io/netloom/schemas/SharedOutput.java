package io.netloom.schemas;

import java.util.Optional;

/**
 * The place that sinks and mlready share. Its address may differ from host to host, so each service leaves a mark in it,
 * and two have the same place if one sees the other's.
 */
public interface SharedOutput {
    String address();

    /** Why nothing can be written here, if so. */
    Optional<String> problem();

    /** Leaves the service's mark if it is missing, and returns whether it is there. */
    boolean mark(String service);

    /** Throws {@link java.io.UncheckedIOException} if the store does not say. */
    boolean hasMark(String service);

    void unmark(String service);
}
