package io.netloom.bucket;

import java.io.EOFException;
import java.io.IOException;
import software.amazon.awssdk.core.sync.ResponseTransformer;
import software.amazon.awssdk.http.AbortableInputStream;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;

/** Reads the answer to a GET into one array. A body that breaks off fails the request, which is then repeated. */
record WholeAnswer(String name) implements ResponseTransformer<GetObjectResponse, FetchedObject> {
    /** Far above the largest input of a sweep. */
    private static final int MOST_BYTES = 1 << 30;

    @Override
    public FetchedObject transform(GetObjectResponse answer, AbortableInputStream body) throws IOException {
        Long length = answer.contentLength();
        if (length == null || length > MOST_BYTES) {
            body.abort();
            throw new IllegalStateException("an answer of no stated length, or of over " + MOST_BYTES + " bytes");
        }
        byte[] bytes = new byte[length.intValue()];
        if (body.readNBytes(bytes, 0, bytes.length) < bytes.length) {
            throw new EOFException();
        }
        String range = answer.contentRange();
        long size = range == null ? length : Long.parseLong(range.substring(range.indexOf('/') + 1));
        return new FetchedObject(new StoredObject(name, size, answer.eTag()), bytes);
    }
}
