package io.netloom.policy.training;

import static io.netloom.policy.protocol.TypedArray.scalar;

import io.netloom.model.Engine;
import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.model.policy.Policies;
import io.netloom.policy.protocol.BadMessage;
import io.netloom.policy.protocol.Message;
import io.netloom.policy.protocol.PolicyMessages;
import io.netloom.policy.protocol.TypedArray;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.Experiment;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.document.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The episodes of one split of a sweep, each with a learner as its only router. */
public final class TrainingEpisodes {
    private final Sweep sweep;
    private final String split;
    private final Experiment.OwnRouter learner;
    private final int[] ids;

    /** Stops an episode whose graph and flows are all that is wanted. */
    private static final class HeadSeen extends RuntimeException {
        final transient EpisodeHead head;

        HeadSeen(EpisodeHead head) {
            super(null, null, false, false);
            this.head = head;
        }
    }

    public TrainingEpisodes(Sweep sweep, String split, int every) {
        Plan plan = sweep.plan();
        if (!plan.splits().contains(split)) {
            throw new BadInput("The sweep " + sweep.name() + " has no episode in the split " + Words.quote(split) + ". "
                    + Words.suggest(split, plan.splits()));
        }
        this.sweep = sweep;
        this.split = split;
        // No router of a sweep can have this name, so none that it calibrates by is replaced.
        learner = new Experiment.OwnRouter("(learner)", new Experiment.PolicyUse("", "", every));
        ids = IntStream.range(0, plan.episodes())
                .filter(id -> plan.episode(id).split().equals(split))
                .toArray();
    }

    Engine engine() {
        return sweep.engine();
    }

    /** Throws {@link BadMessage} for one of another split, so that no slip trains on test data. */
    EpisodeOutline outline(double id) {
        if (id != (int) id || Arrays.binarySearch(ids, (int) id) < 0) {
            throw new BadMessage("episode " + String.valueOf(id).replaceAll("\\.0$", "") + " is not one of the "
                    + ids.length + " in the split " + split);
        }
        EpisodeOutline planned = sweep.plan().outline((int) id);
        return new EpisodeOutline(planned.spec().under(learner), List.of(RouterTraits.of(learner)), planned.size());
    }

    /** The episodes, and the most nodes, links and flows that any has. For that, it draws each generated graph. */
    Message ready() {
        int nodes = 0;
        int links = 0;
        int flows = 0;
        for (int id : ids) {
            EpisodeOutline episode = outline(id);
            if (episode.spec().topology().graph() == null) {
                EpisodeHead head = headOf(episode.spec());
                episode = episode.drawn(head.nodeRole().length, head.edgeU().length, head.flowSink().length);
            }
            nodes = Math.max(nodes, episode.size().nodes());
            links = Math.max(links, 2 * episode.size().edges());
            flows = Math.max(flows, (int) episode.size().flows());
        }
        return new Message(
                PolicyMessages.READY,
                String.join("\n", sweep.warnings()),
                List.of(
                        TypedArray.of("episodes", ids),
                        scalar("nodes", nodes),
                        scalar("links", links),
                        scalar("flows", flows)));
    }

    private EpisodeHead headOf(EpisodeSpec spec) {
        try {
            engine().simulate("", spec, Policies.NONE, first -> {
                throw new HeadSeen((EpisodeHead) first);
            });
        } catch (HeadSeen seen) {
            return seen.head;
        } catch (ArithmeticException e) {
            throw new BadInput("Episode " + spec.episodeId() + " cannot be simulated: " + e.getMessage(), e);
        }
        throw new IllegalStateException("an episode has no head");
    }
}
