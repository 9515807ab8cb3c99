package io.netloom.console.dashboard;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.netloom.schemas.control.RunStatus;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A run as the API shows it: the ledger's last word, and what the ledger cannot say.
 *
 * @param state the status's, or {@code lost}
 * @param pace as submitted, if the broker still has the request
 * @param cancelling whether a request to cancel it waits for the ledger
 * @param simulatorsAtWork those that work on this run, if that is known
 */
record RunView(
        @JsonUnwrapped @JsonIgnoreProperties("state") RunStatus status,
        String state,
        @Nullable Double pace,
        boolean cancelling,
        @Nullable Integer simulatorsAtWork) {
    private static final String LOST = "lost";

    static RunView of(RunStatus status, @Nullable Double pace, boolean cancelled, @Nullable Integer simulatorsAtWork) {
        boolean active = !status.state().ended();
        String state = status.state().name().toLowerCase(Locale.ROOT);
        return new RunView(status, state, pace, active && cancelled, active ? simulatorsAtWork : null);
    }

    boolean ended() {
        return status.state().ended() || lost();
    }

    boolean lost() {
        return state.equals(LOST);
    }

    /** False where the status does not show it: a run that is cancelled early may have been about to be refused. */
    boolean hasOpenedItsDataset() {
        return switch (status.state()) {
            case RUNNING, CACHING, DONE, FAILED -> true;
            case CANCELLED -> status.shardsCommitted() > 0 || !status.shards().isEmpty();
            case OPENING, REFUSED, ATTACHED -> false;
        };
    }

    /** What is left of it once the broker has lost its data. */
    RunView afterLoss() {
        String why = "The broker has lost its data, and this run with it. "
                + (hasOpenedItsDataset() ? "What was committed stays." : "Submit its sweep again.");
        return ended() ? this : new RunView(status.with(status.updatedMillis(), why), LOST, pace, false, null);
    }
}
