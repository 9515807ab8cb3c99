package io.netloom.model.packet;

import io.netloom.schemas.telemetry.PacketStep;
import org.jspecify.annotations.Nullable;

/** What the flows' sources and sinks do. Each of their events has an owner, whose number follows those of the ports. */
sealed interface FlowEnds permits OpenLoopEnds, TcpEnds {
    /** Takes the event of an owner, counted from the first that is no port. */
    void act(long now, int owner);

    /** Takes a packet that has come to its end, and releases it. */
    void receive(long now, int packet, long label);

    /** Gives the flows other mean rates, when a step begins. */
    void changeRates(long now, double[] rates);

    /** The column {@code mmpp_state}. */
    default int state(int flow) {
        return 0;
    }

    /** Of the tracked flows, if they have any. The arrays are reused. */
    default PacketStep.@Nullable TrackedConnections connections() {
        return null;
    }

    /** Follows the last step. */
    default void finish() {}
}
