package io.netloom.sink.ledger;

import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.Roster;
import java.util.concurrent.CompletableFuture;

/** What the ledger learns from outside its two topics. Neither call may wait. */
public interface Surroundings {
    /** Reads a stored sweep, which may take longer than a transaction may last. */
    CompletableFuture<Workload> load(Request.Submitted request);

    Roster roster();

    /** The time, for statuses alone. A ledger that has just started has had no tick, and may end a run all the same. */
    long millis();
}
