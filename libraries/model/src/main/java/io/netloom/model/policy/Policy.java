package io.netloom.model.policy;

/** Steers one router through one episode. Any method may throw to abandon the episode. */
public interface Policy {
    void begin(PolicyNetwork network);

    /** Asked before step 0, and again after each {@link PolicyNetwork#every()} steps. The observation is reused. */
    Decision decide(Observation observation);

    /** Hears of the steps since the last decision. */
    void end(Observation observation);
}
