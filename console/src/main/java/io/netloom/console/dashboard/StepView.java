package io.netloom.console.dashboard;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import io.netloom.schemas.telemetry.PacketStep;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.StepEvent;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the page draws of one step: columns of {@code network_telemetry} and {@code link_telemetry}. */
record StepView(
        String router,
        int step,
        int delivered,
        int dropped,
        int queued,
        float meanDelay,
        int[] queueDepth,
        int[] nodeDropped,
        int[] loadUv,
        int[] loadVu,
        @JsonInclude(Include.NON_NULL) @Nullable SentBits bits) {

    /** A row of {@code potential_field}. */
    record FieldView(int step, float[] potential) {}

    /** The packet engine's {@code delivered_bits}, {@code bits_uv} and {@code bits_vu}. */
    record SentBits(long delivered, long[] uv, long[] vu) {}

    static StepView of(StepEvent event) {
        if (event instanceof PacketStep step) {
            return of(
                    step,
                    step.queueDepth(),
                    step.nodeDropped(),
                    step.loadUv(),
                    step.loadVu(),
                    new SentBits(step.deliveredBits(), step.bitsUv(), step.bitsVu()));
        }
        Step step = (Step) event;
        return of(
                step,
                ints(step.queueDepth()),
                ints(step.nodeDropped()),
                ints(step.loadUv()),
                ints(step.loadVu()),
                null);
    }

    private static StepView of(
            StepEvent step, int[] queues, int[] drops, int[] forth, int[] back, @Nullable SentBits bits) {
        return new StepView(
                step.router(),
                step.step(),
                step.delivered(),
                step.dropped(),
                step.queued(),
                step.meanDelay(),
                queues,
                drops,
                forth,
                back,
                bits);
    }

    private static int[] ints(short[] values) {
        return IntStream.range(0, values.length).map(i -> values[i]).toArray();
    }
}
