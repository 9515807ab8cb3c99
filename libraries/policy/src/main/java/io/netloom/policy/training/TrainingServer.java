package io.netloom.policy.training;

import static java.util.Objects.requireNonNull;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.policy.Decision;
import io.netloom.model.policy.Observation;
import io.netloom.model.policy.Policy;
import io.netloom.model.policy.PolicyNetwork;
import io.netloom.policy.protocol.BadMessage;
import io.netloom.policy.protocol.Message;
import io.netloom.policy.protocol.MessageEncoder;
import io.netloom.policy.protocol.MessageReader;
import io.netloom.policy.protocol.PolicyMessages;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.telemetry.RouterEnd;
import io.netloom.sweep.document.Words;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays the episodes that a learner asks for, with the learner as their policy. The engine runs on the caller's thread and waits
 * in {@link #decide}, so a step changes no thread and a reset starts nothing.
 */
public final class TrainingServer implements Policy {
    private static final String RESET = "reset";

    private final TrainingEpisodes episodes;
    private final MessageReader in;
    private final OutputStream out;
    private final MessageEncoder encoder = new MessageEncoder();
    private @Nullable PolicyNetwork network;

    /** Unwinds the engine, when the learner resets in the middle of an episode. */
    private static final class EarlyReset extends RuntimeException {
        final transient EpisodeOutline next;

        EarlyReset(EpisodeOutline next) {
            super(null, null, false, false);
            this.next = next;
        }
    }

    public TrainingServer(TrainingEpisodes episodes, InputStream in, OutputStream out) {
        this.episodes = episodes;
        this.in = new MessageReader(in);
        this.out = new BufferedOutputStream(out, 1 << 16);
    }

    /** Returns when the learner is gone. */
    public void serve() {
        try {
            send(episodes.ready());
            for (EpisodeOutline next = awaitReset(); ; ) {
                try {
                    play(next);
                    next = awaitReset();
                } catch (EarlyReset reset) {
                    next = reset.next;
                }
            }
        } catch (UncheckedIOException learnerGone) {
            // That is how it says that it has done.
        }
    }

    private void play(EpisodeOutline episode) {
        try {
            episodes.engine().simulate("", episode.spec(), router -> this, event -> {
                if (event instanceof RouterEnd end) {
                    send(SummaryRow.of(episodes.engine(), end, episode));
                }
            });
        } catch (ArithmeticException e) {
            throw new BadInput("Episode " + episode.spec().episodeId() + " cannot be simulated: " + e.getMessage(), e);
        }
    }

    private EpisodeOutline awaitReset() {
        while (true) {
            Message request = receive();
            try {
                if (request.type().equals(RESET)) {
                    return askedFor(request);
                }
                throw new BadMessage(
                        "no episode is under way, so " + Words.quote(request.type()) + " cannot come before a reset");
            } catch (BadMessage e) {
                refuse(e);
            }
        }
    }

    private EpisodeOutline askedFor(Message reset) {
        return episodes.outline(
                reset.require("episode_id", List.of(), "a scalar").doubles()[0]);
    }

    @Override
    public void begin(PolicyNetwork network) {
        this.network = network;
        send(PolicyMessages.episode(network));
    }

    /** An answer that is refused changes nothing, and another may follow. */
    @Override
    public Decision decide(Observation observation) {
        PolicyNetwork known = requireNonNull(network);
        send(PolicyMessages.observation(PolicyMessages.OBSERVATION, observation, known));
        while (true) {
            Message answer = receive();
            try {
                if (answer.type().equals(RESET)) {
                    throw new EarlyReset(askedFor(answer));
                }
                return PolicyMessages.decision(answer, known);
            } catch (BadMessage e) {
                refuse(e);
            }
        }
    }

    @Override
    public void end(Observation observation) {
        send(PolicyMessages.observation("end", observation, requireNonNull(network)));
    }

    private void refuse(BadMessage why) {
        send(new Message("error", String.valueOf(why.getMessage()), List.of()));
    }

    /** It leaves with the others, when the learner's turn comes. */
    private void send(Message message) {
        try {
            out.write(encoder.encode(message));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Message receive() {
        try {
            out.flush();
            return in.read();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (BadMessage e) {
            throw new BadInput("Standard input does not follow the protocol: " + e.getMessage() + ".", e);
        }
    }
}
