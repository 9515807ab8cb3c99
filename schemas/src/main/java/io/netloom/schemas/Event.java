package io.netloom.schemas;

/** A record that travels on a topic. Its Avro schema follows from its components, in snake case. */
public interface Event {
    /** The id of the submission that the event belongs to. Empty for the few that belong to none. */
    String run();
}
