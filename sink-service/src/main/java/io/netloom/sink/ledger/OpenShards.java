package io.netloom.sink.ledger;

import static java.util.Objects.requireNonNull;

import io.netloom.schemas.control.Attempt;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.Saved.Running;
import io.netloom.schemas.control.Saved.SavedEpisode;
import io.netloom.schemas.control.Seal;
import io.netloom.sweep.Plan;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A run's open shards: it follows their episodes, knows which of them need a job, and seals each shard when it is whole. */
final class OpenShards {
    private final Request.Submitted request;
    private final Workload workload;
    private final Plan plan;
    private final RunCounters counters;
    private final LedgerContext context;
    private final SortedMap<Integer, OpenShard> open = new TreeMap<>();

    /** By id, so the oldest shard is finished first. */
    private final NavigableMap<Integer, OpenEpisode> needingJobs = new TreeMap<>();

    private int unfinished;

    OpenShards(Request.Submitted request, Workload workload, RunCounters counters, LedgerContext context) {
        this.request = request;
        this.workload = workload;
        this.plan = workload.plan();
        this.counters = counters;
        this.context = context;
    }

    SortedMap<Integer, OpenShard> open() {
        return open;
    }

    /** What the open shards have yet to put on the broker, roughly. */
    long expectedBytes() {
        return unfinished * workload.episodeBytes();
    }

    /** Episodes that have a finished attempt, and wait for their shard's commit. */
    int finishedEpisodes() {
        return open.values().stream().mapToInt(OpenShard::finishedEpisodes).sum();
    }

    /** Opens the next shard that is neither committed nor failed, and returns whether there was one. */
    boolean openNext() {
        while (counters.released < plan.shards() && counters.settled(counters.released)) {
            counters.released++;
        }
        if (counters.released == plan.shards()) {
            return false;
        }
        openShard(counters.released++);
        return true;
    }

    Optional<OpenEpisode> nextNeedingJob() {
        return Optional.ofNullable(needingJobs.firstEntry()).map(Map.Entry::getValue);
    }

    /** The episode is in the job at this place. */
    void issued(OpenEpisode episode, long place) {
        if (episode.everIssued()) {
            reissued();
        }
        episode.issued(place);
        needingJobs.remove(episode.id());
        save(episode);
    }

    void accept(Progress.OfEpisode event) {
        int id = event.episodeId();
        OpenShard openShard = id < 0 || id >= plan.episodes() ? null : open.get(plan.shardOf(id));
        if (openShard != null && apply(event, openShard.episode(id))) {
            save(openShard.episode(id));
            if (noteChange(openShard, openShard.episode(id))) {
                seal(openShard);
            }
            settle(openShard, openShard.episode(id));
        }
    }

    /** Returns whether the episode may have changed. */
    private boolean apply(Progress.OfEpisode event, OpenEpisode episode) {
        if (event instanceof Progress.Alive alive) {
            long floor = context.retention().end(alive.partition());
            return episode.alive(new Running(alive.attempt(), alive.partition(), floor), false, context.queue());
        } else if (event instanceof Progress.Started started) {
            var running = new Running(started.attempt(), started.partition(), started.offset());
            return episode.alive(running, true, context.queue());
        } else if (event instanceof Progress.Finished finished) {
            finish(episode, finished.attempt());
        } else if (event instanceof Progress.Failed failed) {
            episode.condemn(failed.attempt(), failed.reason());
        } else if (event instanceof Progress.Rejected rejected) {
            episode.condemn(rejected.attempt(), rejected.reason());
        } else if (event instanceof Progress.HandedBack back) {
            episode.handedBack(back.attempt(), context.queue());
        }
        return true;
    }

    private void finish(OpenEpisode episode, Attempt attempt) {
        if (!context.retention().intact(attempt)) {
            episode.drop(attempt.id());
        } else if (episode.finish(attempt)) {
            counters.events += attempt.events();
            counters.bytes += attempt.bytes();
        }
    }

    void committed(int shard) {
        if (shard >= 0 && shard < plan.shards()) {
            Optional.ofNullable(open.get(shard))
                    .ifPresent(openShard -> openShard.answer().answered());
            counters.committed.set(shard);
            counters.failed.clear(shard);
            close(shard);
        }
    }

    void blocked(int shard) {
        OpenShard openShard = open.get(shard);
        if (openShard != null) {
            openShard.answer().answered();
            openShard.answer().putOff();
        }
    }

    void tick() {
        for (OpenShard openShard : List.copyOf(open.values())) {
            if (openShard.sealed() && openShard.answer().due()) {
                reissued();
                seal(openShard);
            }
            for (OpenEpisode episode : openShard.episodes()) {
                if (open.containsKey(openShard.shard()) && (episode.queued() || episode.running())) {
                    if (episode.tick(context.queue())) {
                        save(episode);
                    }
                    settle(openShard, episode);
                }
            }
        }
    }

    void pin(Map<Integer, Long> needed) {
        open.values().forEach(openShard -> openShard.episodes().forEach(episode -> episode.pin(needed)));
    }

    /** Gives up the open shards' attempts. The shards can be opened afresh. */
    void closeAll() {
        List.copyOf(open.keySet()).forEach(this::close);
    }

    /** Reopens the shards that were open. */
    void restore(List<SavedEpisode> episodes) {
        IntStream.range(0, counters.released)
                .filter(shard -> !counters.settled(shard))
                .forEach(this::openShard);
        for (SavedEpisode saved : episodes) {
            OpenShard openShard =
                    requireNonNull(open.get(plan.shardOf(saved.episodeId())), "a saved episode is in no open shard");
            OpenEpisode episode = openShard.episode(saved.episodeId());
            episode.restore(saved);
            needingJobs.remove(episode.id());
            if (saved.finished() != null) {
                context.retention().written(saved.finished());
            }
            if (noteChange(openShard, episode)) {
                openShard.answer().inherited();
            }
        }
    }

    /** Returns whether the change made the shard whole. */
    private boolean noteChange(OpenShard openShard, OpenEpisode episode) {
        int before = openShard.finishedEpisodes();
        boolean whole = openShard.becameWhole(episode);
        unfinished -= openShard.finishedEpisodes() - before;
        return whole;
    }

    /** Fails the shard if the episode is out of tries, and else notes whether it needs a job. */
    private void settle(OpenShard openShard, OpenEpisode episode) {
        Optional<String> cause = episode.exhausted();
        if (cause.isPresent()) {
            counters.error(
                    "Episode " + episode.id() + " failed " + OpenEpisode.MOST_STRIKES + " times: " + cause.get());
            counters.failed.set(openShard.shard());
            close(openShard.shard());
        } else if (episode.needsJob()) {
            needingJobs.put(episode.id(), episode);
        } else {
            needingJobs.remove(episode.id());
        }
    }

    private void openShard(int shard) {
        var openShard = new OpenShard(request.run(), shard, plan, context);
        open.put(shard, openShard);
        openShard.episodes().forEach(episode -> needingJobs.put(episode.id(), episode));
        unfinished += openShard.episodes().size();
    }

    private void seal(OpenShard openShard) {
        openShard.answer().sent();
        context.outbox().hurry();
        context.outbox()
                .publish(
                        new Seal.WholeShard(
                                request.run(),
                                request.dataset(),
                                workload.identity(),
                                openShard.shard(),
                                openShard.attempts()),
                        request.dataset());
    }

    private void reissued() {
        counters.reissues++;
        context.outbox().reissued();
    }

    private void close(int shard) {
        OpenShard openShard = open.remove(shard);
        if (openShard != null) {
            unfinished -= openShard.episodes().size() - openShard.finishedEpisodes();
            for (OpenEpisode episode : openShard.episodes()) {
                needingJobs.remove(episode.id());
                context.outbox().forget(SavedKeys.episode(request.run(), episode.id()));
            }
        }
    }

    private void save(OpenEpisode episode) {
        context.outbox().save(SavedKeys.episode(request.run(), episode.id()), episode.saved(request.run()));
    }
}
