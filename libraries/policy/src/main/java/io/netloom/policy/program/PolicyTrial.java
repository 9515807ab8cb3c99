package io.netloom.policy.program;

import io.netloom.model.policy.Decision;
import io.netloom.model.policy.Observation;
import io.netloom.model.policy.Policy;
import io.netloom.model.policy.PolicyNetwork;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.Experiment;
import io.netloom.sweep.Sweep;

/** The first decisions of a sweep's policies, so that one that is broken fails once and at once, not in every episode. */
public final class PolicyTrial implements Policy {
    private static final int DECISIONS = 4;

    private final Policy policy;
    private int decided;

    private static final class TrialOver extends RuntimeException {}

    private PolicyTrial(Policy policy) {
        this.policy = policy;
    }

    /** Throws {@link BadInput} for the first that fails. */
    public static void check(Sweep sweep, InstalledPolicies installed) {
        EpisodeSpec episode = sweep.plan().episode(0);
        try (var programs = new PolicyPrograms(installed)) {
            for (Experiment.OwnRouter router : episode.experimentOrNone().routers()) {
                if (router.policy() != null) {
                    check(programs, episode, router);
                }
            }
        }
    }

    private static void check(PolicyPrograms programs, EpisodeSpec episode, Experiment.OwnRouter router) {
        try {
            programs.simulate("", episode.under(router), PolicyTrial::new, event -> {});
        } catch (TrialOver | ArithmeticException notThePolicys) {
            // An episode that its engine refuses is for the run to report.
        } catch (PolicyFailure | BadInput e) {
            throw new BadInput("The router " + router.name() + " cannot run: " + e.getMessage(), e);
        }
    }

    @Override
    public void begin(PolicyNetwork network) {
        policy.begin(network);
    }

    @Override
    public Decision decide(Observation observation) {
        Decision decision = policy.decide(observation);
        if (++decided == DECISIONS) {
            end(observation);
            throw new TrialOver();
        }
        return decision;
    }

    @Override
    public void end(Observation observation) {
        policy.end(observation);
    }
}
