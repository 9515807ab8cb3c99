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
    private final RunCounters counters;
    private final LedgerContext context;
    private final SortedMap<Integer, OpenShard> open = new TreeMap<>();

    OpenShards(Request.Submitted request, Sweep sweep, RunCounters counters, LedgerContext context) {
        this.request = request;
        this.sweep = sweep;
        this.plan = sweep.plan();
        this.counters = counters;
        this.context = context;
    }

    SortedMap<Integer, OpenShard> open() {
        return open;
    }

    /** Opens shards, in order, until this many are open or none is left. */
    void release(int most) {
        for (; open.size() < most && counters.released < plan.shards(); counters.released++) {
            if (!counters.settled(counters.released)) {
                openShard(counters.released).episodes().forEach(this::issue);
            }
        }
    }

    void accept(Progress.OfEpisode event) {
        int id = event.episodeId();
        OpenShard openShard = id < 0 || id >= plan.episodes() ? null : open.get(plan.shardOf(id));
        if (openShard != null && apply(event, openShard.episode(id))) {
            save(openShard.episode(id));
            settle(openShard, openShard.episode(id));
            if (open.containsKey(openShard.shard()) && openShard.becameWhole()) {
                seal(openShard);
            }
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
            episode.drop(back.attempt(), true);
        }
        return true;
    }

    private void finish(OpenEpisode episode, Attempt attempt) {
        if (!context.retention().intact(attempt)) {
            episode.drop(attempt.id(), false);
        } else if (episode.finish(attempt)) {
            counters.events += attempt.events();
            counters.bytes += attempt.bytes();
        }
    }

    void committed(int shard) {
        if (shard >= 0 && shard < plan.shards()) {
            counters.committed.set(shard);
            counters.failed.clear(shard);
            close(shard);
        }
    }

    void blocked(int shard) {
        OpenShard openShard = open.get(shard);
        if (openShard != null) {
            openShard.sealAgainSoon();
        }
    }

    void tick() {
        for (OpenShard openShard : List.copyOf(open.values())) {
            if (openShard.sealDue()) {
                reissued();
                seal(openShard);
            }
            for (OpenEpisode episode : openShard.episodes()) {
                if (!open.containsKey(openShard.shard())) {
                    break;
                }
                if (episode.tick(context.queue())) {
                    save(episode);
                }
                settle(openShard, episode);
            }
        }
    }

    void pin(Map<Integer, Long> needed) {
        open.values().forEach(openShard -> openShard.episodes().forEach(episode -> episode.pin(needed)));
    }

    void closeAll() {
        List.copyOf(open.keySet()).forEach(this::close);
    }

    /** Reopens the shards that were open. Their jobs and seals are taken to be in the queues still. */
    void restore(List<SavedEpisode> episodes) {
        IntStream.range(0, counters.released)
                .filter(shard -> !counters.settled(shard))
                .forEach(this::openShard);
        for (SavedEpisode saved : episodes) {
            requireNonNull(open.get(plan.shardOf(saved.episodeId())))
                    .episode(saved.episodeId())
                    .restore(saved);
            if (saved.finished() != null) {
                context.retention().written(saved.finished());
            }
        }
        open.values().forEach(OpenShard::becameWhole);
    }

    /** Fails the shard if the episode is out of tries, and else makes sure that its job is somewhere. */
    private void settle(OpenShard openShard, OpenEpisode episode) {
        Optional<String> cause = episode.exhausted();
        if (cause.isPresent()) {
            counters.error(
                    "Episode " + episode.id() + " failed " + OpenEpisode.MOST_STRIKES + " times: " + cause.get());
            counters.failed.set(openShard.shard());
            close(openShard.shard());
        } else if (episode.needsJob()) {
            reissued();
            issue(episode);
        }
    }

    private OpenShard openShard(int shard) {
        var openShard = new OpenShard(shard, plan, context.patience());
        open.put(shard, openShard);
        return openShard;
    }

    private void issue(OpenEpisode episode) {
        long place = context.queue().nextPlace();
        episode.issued(place);
        publish(new Job(
                request.run(),
                request.dataset(),
                context.queue().lane(place),
                request.pace(),
                plan.episode(episode.id())));
    }

    private void seal(OpenShard openShard) {
        publish(new Seal.WholeShard(
                request.run(), request.dataset(), sweep.identity(), openShard.shard(), openShard.attempts()));
    }

    private void reissued() {
        counters.reissues++;
        context.outbox().reissued();
    }

    private void close(int shard) {
        OpenShard openShard = open.remove(shard);
        if (openShard != null) {
            openShard.episodes().forEach(episode -> context.outbox().forget(key(episode)));
        }
    }

    private void save(OpenEpisode episode) {
        context.outbox().save(key(episode), episode.saved(request.run()));
    }

    private String key(OpenEpisode episode) {
        return request.run() + "/" + episode.id();
    }

    private void publish(Event event) {
        context.outbox().publish(event, request.dataset());
    }
}
