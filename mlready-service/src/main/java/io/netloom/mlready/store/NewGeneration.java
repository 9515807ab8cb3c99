package io.netloom.mlready.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.SortedMap;

/** A generation that is being written, and that no reader is led to yet. It goes with its lease unless it is published. */
public interface NewGeneration {
    OutputStream newFile(String relative) throws IOException;

    /** Of the files so far, by relative path. */
    SortedMap<String, Long> sizes() throws IOException;

    /** Makes it the current one. That which was current stays for its readers, and older ones go. */
    void publish() throws IOException;

    default void json(String relative, Object value) throws IOException {
        try (var out = newFile(relative)) {
            out.write(CacheJson.text(value).getBytes(UTF_8));
        }
    }
}
