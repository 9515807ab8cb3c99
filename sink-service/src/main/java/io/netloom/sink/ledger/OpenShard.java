package io.netloom.sink.ledger;

import io.netloom.schemas.control.Attempt;
import io.netloom.schemas.control.RunStatus;
import io.netloom.sweep.Plan;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** An open shard. It closes when every episode has a finished attempt, and never on time. */
final class OpenShard {
    private final int shard;
    private final List<OpenEpisode> episodes;
    private final Backoff answer;
    private boolean sealed;

    OpenShard(int shard, Plan plan, int patience) {
        this.shard = shard;
        this.episodes = IntStream.range(0, plan.episodeCount(shard))
                .mapToObj(i -> new OpenEpisode(plan.firstEpisode(shard) + i, patience))
                .toList();
        this.answer = new Backoff(patience);
    }

    int shard() {
        return shard;
    }

    List<OpenEpisode> episodes() {
        return episodes;
    }

    OpenEpisode episode(int id) {
        return episodes.get(id - episodes.get(0).id());
    }

    /** The finished attempts, in the order of their episodes. */
    List<Attempt> attempts() {
        return episodes.stream()
                .map(OpenEpisode::finished)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Notes a change to an episode, and returns whether it made the shard whole. */
    boolean becameWhole() {
        boolean was = sealed;
        sealed = episodes.stream().allMatch(episode -> episode.finished() != null);
        if (sealed && !was) {
            answer.restart();
        }
        return sealed && !was;
    }

    /** Counts a beat, and returns whether the seal has gone unanswered for too long. */
    boolean sealDue() {
        return sealed && answer.due();
    }

    void sealAgainSoon() {
        answer.soon();
    }

    /** The shard's letter in {@link RunStatus#shards}. */
    char letter() {
        return sealed ? 'e' : episodes.stream().anyMatch(OpenEpisode::begun) ? 's' : 'w';
    }
}
