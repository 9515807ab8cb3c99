package io.netloom.schemas.control;

import io.netloom.schemas.Event;
import io.netloom.schemas.spec.SweepSpec;

/** What a user asks of the ledger, on {@code runs}. */
public sealed interface Request extends Event {
    String dataset();

    /** Starts a run. {@code pace} is in steps a second for each simulator, and 0 for no limit. */
    record Submitted(String run, String dataset, SweepSpec sweep, double pace, long millis) implements Request {}

    record Cancelled(String run, String dataset) implements Request {}
}
