package io.netloom.schemas.control;

/** Where a finished try at an episode lies in {@code steps}. {@code checksum} is the CRC-32C of its events' values. */
public record Attempt(
        int episodeId, String id, int partition, long first, long last, int events, long bytes, long checksum) {
    public Attempt {
        if (partition < 0 || first < 0 || last < first) {
            throw new IllegalArgumentException(
                    "offsets " + first + " to " + last + " of partition " + partition + " are not a range");
        }
    }
}
