package io.netloom.report.capture;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Instant;
import java.util.List;

/** One point of a time series, with its time both as it was written and as an instant. */
public record TimedValue(String time, Instant instant, double value) {
    @JsonValue
    List<Object> pair() {
        return List.of(time, value);
    }
}
