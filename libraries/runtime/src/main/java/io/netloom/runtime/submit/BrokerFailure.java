package io.netloom.runtime.submit;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Kafka could not be reached, or did not do as asked. The message is for the user. */
public final class BrokerFailure extends IOException {
    BrokerFailure(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
