package io.netloom.bucket;

import io.netloom.bucket.scratch.Spool;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.ContentStreamProvider;

/** What an object is to hold. {@code content} is opened anew for each try. */
public record ObjectBody(long size, Supplier<InputStream> content) {
    public static ObjectBody of(byte[] bytes) {
        return new ObjectBody(bytes.length, () -> new ByteArrayInputStream(bytes));
    }

    public static ObjectBody of(String text) {
        return of(text.getBytes(StandardCharsets.UTF_8));
    }

    public static ObjectBody of(Spool closed) {
        return new ObjectBody(closed.size(), closed::open);
    }

    RequestBody forRequest() {
        return RequestBody.fromContentProvider(
                ContentStreamProvider.fromInputStreamSupplier(content), size, "application/octet-stream");
    }
}
