package io.netloom.bucket;

import java.nio.charset.StandardCharsets;

/** The bytes that were asked for, and the whole object that they are of. */
public record FetchedObject(StoredObject object, byte[] bytes) {
    public String text() {
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
