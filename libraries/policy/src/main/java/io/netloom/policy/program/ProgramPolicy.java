package io.netloom.policy.program;

import static java.util.Objects.requireNonNull;

import io.netloom.model.policy.Decision;
import io.netloom.model.policy.Observation;
import io.netloom.model.policy.Policy;
import io.netloom.model.policy.PolicyNetwork;
import io.netloom.policy.protocol.BadMessage;
import io.netloom.policy.protocol.Message;
import io.netloom.policy.protocol.MessageEncoder;
import io.netloom.policy.protocol.PolicyMessages;
import io.netloom.schemas.spec.Experiment.PolicyUse;
import io.netloom.sweep.document.TextFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A program as one episode's policy. At the end it is asked the episode's first questions again, from the beginning, so that it
 * may remember within an episode but neither draw unseeded nor remember across them. The first time, a new process is asked too.
 */
final class ProgramPolicy implements Policy {
    private static final int ASKED_TWICE = 16;

    private final PolicyPrograms programs;
    private final PolicyUse use;
    private final MessageEncoder encoder = new MessageEncoder();
    private final List<Question> asked = new ArrayList<>();
    private @Nullable PolicyNetwork network;
    private @Nullable PolicyProcess process;

    private record Question(List<byte[]> messages, String when, String answerHash) {}

    ProgramPolicy(PolicyPrograms programs, PolicyUse use) {
        this.programs = programs;
        this.use = use;
    }

    @Override
    public void begin(PolicyNetwork network) {
        this.network = network;
        process = programs.take(use);
    }

    @Override
    public Decision decide(Observation observation) {
        PolicyNetwork known = requireNonNull(network);
        List<byte[]> messages = new ArrayList<>();
        if (observation.step() == 0) {
            messages.add(encoder.encode(PolicyMessages.episode(known)));
        }
        messages.add(encoder.encode(PolicyMessages.observation(PolicyMessages.OBSERVATION, observation, known)));
        String when = "at step " + observation.step();
        Message answer = requireNonNull(process).ask(messages, when);
        if (asked.size() < ASKED_TWICE) {
            asked.add(new Question(messages, when, hashOf(answer)));
        }
        try {
            return PolicyMessages.decision(answer, known);
        } catch (BadMessage e) {
            throw process.answeredWrongly(when, e);
        }
    }

    @Override
    public void end(Observation observation) {
        askAgain("when it was asked again", "Draw from the episode's seed, and forget an episode when the next begins");
        if (!programs.isConfirmed(use)) {
            programs.retire(requireNonNull(process));
            process = programs.start(use);
            askAgain("in a second process", "Seed whatever it draws as it starts, such as a model's first weights");
            programs.confirm(use);
        }
        programs.giveBack(requireNonNull(process));
        process = null;
    }

    private void askAgain(String how, String advice) {
        PolicyProcess program = requireNonNull(process);
        for (Question question : asked) {
            if (!hashOf(program.ask(question.messages, question.when)).equals(question.answerHash)) {
                throw program.fail("is not deterministic: it answered otherwise " + question.when + " " + how
                        + ", so the same sweep would not give the same bytes. " + advice);
            }
        }
    }

    /** Ends a process that was left in the middle of an episode. */
    void abandon() {
        if (process != null) {
            programs.discard(process);
        }
    }

    private static String hashOf(Message answer) {
        return TextFile.sha256(new MessageEncoder().encode(answer));
    }
}
