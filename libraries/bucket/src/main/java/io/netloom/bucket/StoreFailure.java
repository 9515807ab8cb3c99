package io.netloom.bucket;

import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * A request that the store refused or did not answer. It says nothing of the object's content. It has no cause from the
 * SDK, whose messages may repeat what a server echoes of a request.
 */
public final class StoreFailure extends UncheckedIOException {
    public StoreFailure(String message) {
        super(message, new IOException(message));
    }
}
