package io.netloom.sink.ledger;

import io.netloom.schemas.Event;
import io.netloom.schemas.control.CacheState;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.RunStatus.State;
import io.netloom.schemas.control.Saved.SavedEpisode;
import io.netloom.schemas.control.Saved.SavedRun;
import io.netloom.schemas.control.Seal;
import io.netloom.schemas.control.ShardNotice;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One submission's life: its folder is opened, its shards are made, its caches are finished, and its folder agrees. */
final class RunState {
    private static final int MOST_LOSSES = 5;

    private final Request.Submitted request;
    private final Workload workload;
    private final LedgerContext context;
    private final RunCounters counters = new RunCounters();
    private final OpenShards shards;
    private AwaitedSeal folderAnswer;
    private Backoff cachesAnswer;
    private RunPhase phase = RunPhase.OPENING;
    private @Nullable State outcome;

    /** Whether the caches have been asked for since the last shard was committed. */
    private boolean caching;

    /** What mlready answered to that, until the folder has been checked. */
    private @Nullable List<CacheState> finalCaches;

    private String blocked = "";
    private boolean blockedAtFolder;

    /** Beats for which the open shards have been blocked, or -1. Shards that are opened afresh get a whole try. */
    private int blockedBeats = -1;

    private int losses;

    RunState(Request.Submitted request, Workload workload, LedgerContext context) {
        this.request = request;
        this.workload = workload;
        this.context = context;
        this.shards = new OpenShards(request, workload, counters, context);
        this.folderAnswer = new AwaitedSeal(Seal.OpenDataset.key(request.run()), context);
        this.cachesAnswer = new Backoff(context.patience());
    }

    Request.Submitted request() {
        return request;
    }

    Workload workload() {
        return workload;
    }

    OpenShards shards() {
        return shards;
    }

    RunCounters counters() {
        return counters;
    }

    RunPhase phase() {
        return phase;
    }

    State state() {
        if (outcome != null) {
            return outcome;
        }
        return phase == RunPhase.OPENING ? State.OPENING : caching ? State.CACHING : State.RUNNING;
    }

    boolean making() {
        return outcome == null && phase == RunPhase.MAKING;
    }

    boolean hasShardsLeft() {
        return counters.released < workload.plan().shards();
    }

    /** Episodes still to simulate. None before the folder is opened, since it may hold them all or refuse the sweep. */
    int pendingEpisodes() {
        return counters.opened ? counters.episodesUnsettled(workload.plan()) - shards.finishedEpisodes() : 0;
    }

    /** Why a worker could not do the run's work, or empty. */
    String blocked() {
        return blocked;
    }

    void start() {
        askFolder(RunPhase.OPENING);
    }

    void restore(SavedRun saved, List<SavedEpisode> episodes) {
        counters.restore(saved);
        shards.restore(episodes);
        phase = counters.opened ? RunPhase.MAKING : RunPhase.OPENING;
        folderAnswer.inherited();
    }

    void cancel() {
        outcome = State.CANCELLED;
    }

    void fail(String reason) {
        counters.error(reason);
        outcome = counters.opened ? State.FAILED : State.REFUSED;
    }

    void accept(Progress event) {
        if (event instanceof Progress.OfEpisode ofEpisode) {
            shards.accept(ofEpisode);
        } else if (event instanceof Progress.Committed committed && phase != RunPhase.OPENING) {
            blocked = "";
            shards.committed(committed.shard());
        } else if (event instanceof Progress.Opened opened && awaitsFolder()) {
            folderHolds(opened.committed());
        } else if (event instanceof Progress.Refused refused) {
            fail(refused.reason());
        } else if (event instanceof Progress.Blocked block) {
            block(block);
        } else if (event instanceof Progress.Cached cached) {
            cached(cached);
        }
        moveOn();
    }

    void tick() {
        blockedBeats = blocked.isEmpty() || blockedBeats < 0 ? -1 : blockedBeats + 1;
        shards.tick();
        if (awaitsFolder() && folderAnswer.due()) {
            sendOpen();
        } else if (phase == RunPhase.CACHING && cachesAnswer.due()) {
            // What keeps mlready from answering may be a shard that has gone.
            askFolder(RunPhase.CHECKING);
        }
        moveOn();
    }

    /**
     * If the run has been blocked for long, lets go of its attempts, which keep all that came after them on the broker.
     * Its episodes are simulated again after a wait.
     */
    void standAsideIfBlocked() {
        if (making() && blockedBeats >= context.patience() && !shards.open().isEmpty()) {
            counters.released = shards.open().firstKey();
            shards.closeAll();
            blockedBeats = -1;
            phase = RunPhase.CHECKING;
            folderAnswer.postpone();
        }
    }

    private boolean awaitsFolder() {
        return phase == RunPhase.OPENING || phase == RunPhase.CHECKING;
    }

    private void moveOn() {
        if (making()
                && counters.committed.cardinality() + counters.failed.cardinality()
                        == workload.plan().shards()) {
            if (counters.failed.isEmpty()) {
                askFolder(RunPhase.CHECKING);
            } else {
                outcome = State.FAILED;
            }
        }
    }

    private void block(Progress.Blocked block) {
        blocked = block.reason();
        blockedAtFolder = block.shard() < 0 && awaitsFolder();
        shards.blocked(block.shard());
        cachesAnswer.soon();
        if (blockedAtFolder) {
            folderAnswer.putOff();
        } else {
            blockedBeats = Math.max(0, blockedBeats);
        }
    }

    /** The folder is the truth: whatever it lacks is made again, though a writer once committed it. */
    private void folderHolds(int[] held) {
        folderAnswer.answered();
        blocked = blockedAtFolder ? "" : blocked;
        var lost = (BitSet) counters.committed.clone();
        counters.committed.clear();
        Arrays.stream(held).forEach(shards::committed);
        lost.andNot(counters.committed);
        if (!counters.opened) {
            counters.opened = true;
            counters.episodesResumed = counters.episodesCommitted(workload.plan());
        }
        if (!lost.isEmpty() && ++losses == MOST_LOSSES) {
            fail("Committed shards went missing from the folder " + MOST_LOSSES + " times, last shard "
                    + lost.nextSetBit(0)
                    + ". Something deletes them, or the sinks do not share one folder. 'netloom doctor' checks that.");
        } else if (counters.committed.cardinality() < workload.plan().shards()) {
            counters.released = Math.min(counters.released, counters.committed.nextClearBit(0));
            phase = RunPhase.MAKING;
            caching = false;
            finalCaches = null;
        } else {
            folderIsWhole();
        }
    }

    private void folderIsWhole() {
        List<CacheState> caches = finalCaches;
        finalCaches = null;
        if (workload.sweep().caches().isEmpty()) {
            outcome = State.DONE;
        } else if (caches == null) {
            askCaches();
        } else if (caches.stream().anyMatch(cache -> !cache.error().isEmpty())) {
            caches.stream()
                    .map(CacheState::error)
                    .filter(error -> !error.isEmpty())
                    .forEach(this::fail);
        } else if (caches.stream().allMatch(CacheState::complete)) {
            outcome = State.DONE;
        } else {
            phase = RunPhase.CACHING;
        }
    }

    private void cached(Progress.Cached cached) {
        counters.caches = cached.caches();
        if (cached.last() && caching) {
            blocked = "";
            finalCaches = cached.caches();
            if (phase == RunPhase.CACHING) {
                askFolder(RunPhase.CHECKING);
            }
        }
    }

    private void askCaches() {
        if (!caching) {
            cachesAnswer = new Backoff(context.patience());
        }
        caching = true;
        phase = RunPhase.CACHING;
        publish(new ShardNotice(
                request.run(), request.dataset(), workload.plan().shards() - 1, true));
    }

    private void askFolder(RunPhase why) {
        phase = why;
        folderAnswer = new AwaitedSeal(Seal.OpenDataset.key(request.run()), context);
        sendOpen();
    }

    private void sendOpen() {
        folderAnswer.sent();
        publish(new Seal.OpenDataset(request.run(), request.dataset(), request.sweep(), request.stored()));
    }

    private void publish(Event event) {
        context.outbox().publish(event, request.dataset());
        context.outbox().hurry();
    }
}
