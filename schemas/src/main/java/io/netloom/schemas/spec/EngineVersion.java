package io.netloom.schemas.spec;

import org.jspecify.annotations.Nullable;

/** A model: an engine, and a number that rises whenever the same spec would give other rows. */
public record EngineVersion(String id, int version) {
    /** What an event or a dataset means when it names none. */
    public static final EngineVersion FIRST = new EngineVersion("slotted", 1);

    public static EngineVersion orFirst(@Nullable EngineVersion named) {
        return named == null ? FIRST : named;
    }

    /** The form for an event, which then keeps the schema that every release reads. */
    public @Nullable EngineVersion unlessFirst() {
        return equals(FIRST) ? null : this;
    }

    @Override
    public String toString() {
        return id + " " + version;
    }
}
