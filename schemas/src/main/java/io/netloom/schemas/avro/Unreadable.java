package io.netloom.schemas.avro;

/** A record is not an event that this release knows. */
public final class Unreadable extends RuntimeException {
    public Unreadable(String reason) {
        super(reason);
    }
}
