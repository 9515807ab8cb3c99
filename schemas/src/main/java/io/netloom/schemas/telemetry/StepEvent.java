package io.netloom.schemas.telemetry;

/** The state of the network under one router at the end of one step, as far as every engine reports it alike. */
public sealed interface StepEvent extends Telemetry permits Step, PacketStep {
    String router();

    int step();

    int offered();

    int admitted();

    int delivered();

    int dropped();

    int queued();

    int inTransit();

    /** In steps under the slotted engine, and in seconds under the packet engine. */
    float meanDelay();

    int routeChanges();

    Step.TrackedFlows flows();

    /** Empty except for the potential router on the field's stride. */
    float[] potential();
}
