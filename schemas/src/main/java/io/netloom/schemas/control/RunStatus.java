package io.netloom.schemas.control;

import io.netloom.schemas.Event;
import java.util.List;

/**
 * The latest word on a run, on the compacted {@code status} topic.
 *
 * @param shards one character for each shard from {@code firstOpenShard} to the last one begun, up to 4,096: {@code
 *     w}aiting, {@code s}imulating, being {@code e}ncoded, {@code c}ommitted or {@code f}ailed. Earlier shards are
 *     committed or failed. Once the run has ended, those that it left unmade are waiting
 * @param simulators those that the ledger hears from, whichever run they work for
 * @param events telemetry events of the episodes that this run has finished
 * @param episodesUnwritten finished episodes whose shard is not committed: the sink's lag
 * @param problem what holds the run up: a fault, such as a full disk, or a sentence that begins with {@link #WAITING}.
 *     Empty while it advances
 * @param attachedTo for {@link State#ATTACHED}, the run to follow instead
 */
public record RunStatus(
        String run,
        String dataset,
        State state,
        long submittedMillis,
        long updatedMillis,
        int episodesPlanned,
        int episodesDone,
        int episodesResumed,
        int episodesUnwritten,
        int shardsPlanned,
        int shardsCommitted,
        int shardsFailed,
        int firstOpenShard,
        String shards,
        long events,
        long bytes,
        int simulators,
        int reissues,
        List<CacheState> caches,
        String problem,
        List<String> errors,
        String attachedTo)
        implements Event {

    public static final String WAITING = "Waiting for ";

    public enum State {
        OPENING,
        RUNNING,
        CACHING,
        DONE,
        FAILED,
        CANCELLED,
        /** The sweep does not fit the dataset's folder, or the run that is active there. */
        REFUSED,
        /** The same sweep was already running. */
        ATTACHED;

        public boolean ended() {
            return this != OPENING && this != RUNNING && this != CACHING;
        }
    }

    /** The status of a submission that is not a run. */
    public static RunStatus notStarted(
            String run, String dataset, long millis, State state, List<String> errors, String attachedTo) {
        return new RunStatus(
                run,
                dataset,
                state,
                millis,
                millis,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                "",
                0,
                0,
                0,
                0,
                List.of(),
                "",
                errors,
                attachedTo);
    }

    /** Whether a worker has tried the run's work and could not do it. */
    public boolean blocked() {
        return !problem.isEmpty() && !problem.startsWith(WAITING);
    }

    public RunStatus with(long updatedMillis, String problem) {
        return new RunStatus(
                run,
                dataset,
                state,
                submittedMillis,
                updatedMillis,
                episodesPlanned,
                episodesDone,
                episodesResumed,
                episodesUnwritten,
                shardsPlanned,
                shardsCommitted,
                shardsFailed,
                firstOpenShard,
                shards,
                events,
                bytes,
                simulators,
                reissues,
                caches,
                problem,
                errors,
                attachedTo);
    }
}
