package io.netloom.runtime.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The form of a record on {@code dead-letters}: as it was received, with headers that say where and why. */
public final class DeadLetter {
    private static final Logger LOG = LoggerFactory.getLogger(DeadLetter.class);
    private static final int LARGEST_VALUE = 900_000;

    private DeadLetter() {}

    /** Also logs the place and the reason. */
    public static Headers headers(Headers received, TopicPartition from, long offset, String reason) {
        LOG.warn("Record {} of {} goes to the dead letters: {}.", offset, from, reason);
        return new RecordHeaders(received.toArray())
                .add("netloom.topic", from.topic().getBytes(UTF_8))
                .add("netloom.partition", Integer.toString(from.partition()).getBytes(UTF_8))
                .add("netloom.offset", Long.toString(offset).getBytes(UTF_8))
                .add("netloom.reason", reason.getBytes(UTF_8));
    }

    /** A value at the broker's limit is cut, or it would not fit beside the headers. */
    public static byte @Nullable [] value(byte @Nullable [] received) {
        return received == null || received.length <= LARGEST_VALUE ? received : Arrays.copyOf(received, LARGEST_VALUE);
    }
}
