package io.netloom.runtime.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.jspecify.annotations.Nullable;

/** The header that ties a record of {@code steps} to one try at its episode. */
public final class StepHeaders {
    private static final String ATTEMPT = "netloom.attempt";

    private StepHeaders() {}

    public static Header of(String attempt) {
        return new RecordHeader(ATTEMPT, attempt.getBytes(UTF_8));
    }

    /** The attempt's id in UTF-8, or null for a record that no simulator wrote. */
    public static byte @Nullable [] attempt(Headers headers) {
        Header header = headers.lastHeader(ATTEMPT);
        return header == null ? null : header.value();
    }
}
