package io.netloom.schemas.avro;

/** A record names, in its header, a schema that this release does not have. */
public final class NewerSchema extends Unreadable {
    public NewerSchema(String fingerprint) {
        super("its schema, " + fingerprint + ", is from a newer netloom. Upgrade this process");
    }
}
