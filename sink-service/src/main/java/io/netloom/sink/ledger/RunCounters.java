package io.netloom.sink.ledger;

import io.netloom.schemas.control.CacheState;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.RunStatus;
import io.netloom.schemas.control.RunStatus.State;
import io.netloom.schemas.control.Saved.SavedRun;
import io.netloom.sweep.Plan;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;

/** A run's counts: what is saved of it, and what its status is made from. */
final class RunCounters {
    private static final int MOST_ERRORS = 10;
    private static final int LONGEST_ERROR = 2000;
    private static final int MOST_LETTERS = 4096;

    final BitSet committed = new BitSet();
    final BitSet failed = new BitSet();
    final List<String> errors = new ArrayList<>();
    List<CacheState> caches = List.of();

    boolean opened;
    int released;
    int episodesResumed;
    long events;
    long bytes;
    int reissues;

    void error(String message) {
        if (errors.size() < MOST_ERRORS) {
            errors.add(message.length() > LONGEST_ERROR ? message.substring(0, LONGEST_ERROR) + "..." : message);
        }
    }

    boolean settled(int shard) {
        return committed.get(shard) || failed.get(shard);
    }

    int episodesCommitted(Plan plan) {
        return episodesIn(committed, plan);
    }

    /** Episodes of the shards that are neither committed nor failed. */
    int episodesUnsettled(Plan plan) {
        return plan.episodes() - episodesIn(committed, plan) - episodesIn(failed, plan);
    }

    private static int episodesIn(BitSet shards, Plan plan) {
        int last = plan.shards() - 1;
        int missingFromLast = shards.get(last) ? plan.episodeCount(0) - plan.episodeCount(last) : 0;
        return shards.cardinality() * plan.episodeCount(0) - missingFromLast;
    }

    /** Its time is the submission's. */
    RunStatus status(
            Request.Submitted request,
            Plan plan,
            State state,
            SortedMap<Integer, OpenShard> open,
            int simulators,
            String problem) {
        int unwritten =
                open.values().stream().mapToInt(OpenShard::finishedEpisodes).sum();
        int first = firstToSpell(open);
        return new RunStatus(
                request.run(),
                request.dataset(),
                state,
                request.millis(),
                request.millis(),
                plan.episodes(),
                episodesCommitted(plan) + unwritten,
                episodesResumed,
                unwritten,
                plan.shards(),
                committed.cardinality(),
                failed.cardinality(),
                first,
                letters(first, open),
                events,
                bytes,
                simulators,
                reissues,
                caches,
                problem,
                List.copyOf(errors),
                "");
    }

    /** The first shard that is not committed, unless letters from a failed one on would not reach the open shards. */
    private int firstToSpell(SortedMap<Integer, OpenShard> open) {
        int first = committed.nextClearBit(0);
        return open.isEmpty() || released - first <= MOST_LETTERS ? first : open.firstKey();
    }

    private String letters(int first, SortedMap<Integer, OpenShard> open) {
        int end = Math.min(Math.max(released, committed.length()), first + MOST_LETTERS);
        var letters = new StringBuilder();
        for (int shard = first; shard < end; shard++) {
            OpenShard openShard = open.get(shard);
            char closed = committed.get(shard) ? 'c' : failed.get(shard) ? 'f' : 'w';
            letters.append(openShard != null ? openShard.letter() : closed);
        }
        return letters.toString();
    }

    SavedRun saved(String run) {
        return new SavedRun(
                run,
                opened,
                released,
                committed.toLongArray(),
                failed.toLongArray(),
                episodesResumed,
                events,
                bytes,
                reissues,
                caches,
                List.copyOf(errors));
    }

    void restore(SavedRun saved) {
        opened = saved.opened();
        released = saved.released();
        committed.or(BitSet.valueOf(saved.committed()));
        failed.or(BitSet.valueOf(saved.failed()));
        episodesResumed = saved.episodesResumed();
        events = saved.events();
        bytes = saved.bytes();
        reissues = saved.reissues();
        caches = saved.caches();
        errors.addAll(saved.errors());
    }
}
