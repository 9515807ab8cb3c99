package io.netloom.console.tap;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.runtime.kafka.StepHeaders;
import io.netloom.schemas.telemetry.StepEvent;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/**
 * A step, with the id of the try at its episode that sent it, and the simulator's time of sending.
 *
 * @param episode null if no field needs it, or if it could not be found
 */
record Tapped(
        StepEvent step,
        String attempt,
        long sentMillis,
        @Nullable TappedEpisode episode) {

    /** Empty for a record that no simulator wrote. */
    static String attemptOf(ConsumerRecord<byte[], byte[]> record) {
        byte[] attempt = StepHeaders.attempt(record.headers());
        return attempt == null ? "" : new String(attempt, UTF_8);
    }
}
