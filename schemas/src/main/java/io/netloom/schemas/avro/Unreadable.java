package io.netloom.schemas.avro;

/** A record is not an event that this release knows. */
public sealed class Unreadable extends RuntimeException permits NewerSchema {
    public Unreadable(String reason) {
        super(reason);
    }
}
