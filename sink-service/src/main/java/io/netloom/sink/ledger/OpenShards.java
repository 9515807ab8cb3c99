package io.netloom.sink.ledger;

import static java.util.Objects.requireNonNull;

import io.netloom.schemas.Event;
import io.netloom.schemas.control.Attempt;
import io.netloom.schemas.control.Job;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.Saved.Running;
import io.netloom.schemas.control.Saved.SavedEpisode;
import io.netloom.schemas.control.Seal;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A run's open shards: it issues their jobs, follows their episodes, and seals each when it is whole. */
final class OpenShards {
    private final Request.Submitted request;
    private final Sweep sweep;
    private final Plan plan;
    private final RunCounters tally;
    private final LedgerContext around;
    private final SortedMap<Integer, OpenShard> open = new TreeMap<>();

    OpenShards(Request.Submitted request, Sweep sweep, RunCounters tally, LedgerContext around) {
        this.request = request;
        this.sweep = sweep;
        this.plan = sweep.plan();
        this.tally = tally;
        this.around = around;
    }

    SortedMap<Integer, OpenShard> open() {
        return open;
    }

    /** Opens shards, in order, until this many are open or none is left. */
    void release(int most) {
        for (; open.size() < most && tally.released < plan.shards(); tally.released++) {
            if (!tally.settled(tally.released)) {
                openWindow(tally.released).episodes().forEach(this::issue);
            }
        }
    }

    void accept(Progress.OfEpisode event) {
        int id = event.episodeId();
        OpenShard window = id < 0 || id >= plan.episodes() ? null : open.get(plan.shardOf(id));
        if (window != null && apply(event, window.episode(id))) {
            save(window.episode(id));
            settle(window, window.episode(id));
            if (open.containsKey(window.shard()) && window.becameWhole()) {
                seal(window);
            }
        }
    }

    /** Returns whether the episode may have changed. */
    private boolean apply(Progress.OfEpisode event, OpenEpisode episode) {
        if (event instanceof Progress.Alive alive) {
            long floor = around.retention().end(alive.partition());
            return episode.alive(new Running(alive.attempt(), alive.partition(), floor), false, around.queue());
        } else if (event instanceof Progress.Started started) {
            var running = new Running(started.attempt(), started.partition(), started.offset());
            return episode.alive(running, true, around.queue());
        } else if (event instanceof Progress.Finished finished) {
            finish(episode, finished.attempt());
        } else if (event instanceof Progress.Failed failed) {
            episode.condemn(failed.attempt(), failed.reason());
        } else if (event instanceof Progress.Rejected rejected) {
            episode.condemn(rejected.attempt(), rejected.reason());
        } else if (event instanceof Progress.HandedBack back) {
            episode.drop(back.attempt(), true);
        }
        return true;
    }

    private void finish(OpenEpisode episode, Attempt attempt) {
        if (!around.retention().intact(attempt)) {
            episode.drop(attempt.id(), false);
        } else if (episode.finish(attempt)) {
            tally.events += attempt.events();
            tally.bytes += attempt.bytes();
        }
    }

    void committed(int shard) {
        if (shard >= 0 && shard < plan.shards()) {
            tally.committed.set(shard);
            tally.failed.clear(shard);
            close(shard);
        }
    }

    void blocked(int shard) {
        OpenShard window = open.get(shard);
        if (window != null) {
            window.sealAgainSoon();
        }
    }

    void tick() {
        for (OpenShard window : List.copyOf(open.values())) {
            if (window.sealDue()) {
                reissued();
                seal(window);
            }
            for (OpenEpisode episode : window.episodes()) {
                if (!open.containsKey(window.shard())) {
                    break;
                }
                if (episode.tick(around.queue())) {
                    save(episode);
                }
                settle(window, episode);
            }
        }
    }

    void pin(Map<Integer, Long> needed) {
        open.values().forEach(window -> window.episodes().forEach(episode -> episode.pin(needed)));
    }

    void closeAll() {
        List.copyOf(open.keySet()).forEach(this::close);
    }

    /** Reopens the shards that were open. Their jobs and seals are taken to be in the queues still. */
    void restore(List<SavedEpisode> episodes) {
        IntStream.range(0, tally.released)
                .filter(shard -> !tally.settled(shard))
                .forEach(this::openWindow);
        for (SavedEpisode saved : episodes) {
            requireNonNull(open.get(plan.shardOf(saved.episodeId())))
                    .episode(saved.episodeId())
                    .restore(saved);
            if (saved.finished() != null) {
                around.retention().written(saved.finished());
            }
        }
        open.values().forEach(OpenShard::becameWhole);
    }

    /** Fails the shard if the episode is out of tries, and else makes sure that its job is somewhere. */
    private void settle(OpenShard window, OpenEpisode episode) {
        Optional<String> cause = episode.exhausted();
        if (cause.isPresent()) {
            tally.error("Episode " + episode.id() + " failed " + OpenEpisode.MOST_STRIKES + " times: " + cause.get());
            tally.failed.set(window.shard());
            close(window.shard());
        } else if (episode.needsJob()) {
            reissued();
            issue(episode);
        }
    }

    private OpenShard openWindow(int shard) {
        var window = new OpenShard(shard, plan, around.patience());
        open.put(shard, window);
        return window;
    }

    private void issue(OpenEpisode episode) {
        long place = around.queue().nextPlace();
        episode.issued(place);
        publish(new Job(
                request.run(),
                request.dataset(),
                around.queue().lane(place),
                request.pace(),
                plan.episode(episode.id())));
    }

    private void seal(OpenShard window) {
        publish(new Seal.WholeShard(
                request.run(), request.dataset(), sweep.identity(), window.shard(), window.attempts()));
    }

    private void reissued() {
        tally.reissues++;
        around.outbox().reissued();
    }

    private void close(int shard) {
        OpenShard window = open.remove(shard);
        if (window != null) {
            window.episodes().forEach(episode -> around.outbox().forget(key(episode)));
        }
    }

    private void save(OpenEpisode episode) {
        around.outbox().save(key(episode), episode.saved(request.run()));
    }

    private String key(OpenEpisode episode) {
        return request.run() + "/" + episode.id();
    }

    private void publish(Event event) {
        around.outbox().publish(event, request.dataset());
    }
}
