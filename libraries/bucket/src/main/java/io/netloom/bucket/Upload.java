package io.netloom.bucket;

import io.netloom.bucket.scratch.Spool;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import software.amazon.awssdk.services.s3.model.CompletedPart;

/**
 * An object of any size, of which only the latest piece is on the local disk. It appears with {@link #finish}, and not when
 * the stream is closed, which also happens to one that is cut short by a failure.
 */
public final class Upload extends OutputStream {
    /** A store takes 10,000 pieces, so an object may have 640 GiB. */
    private static final long PIECE_BYTES = 64 << 20;

    private final Bucket bucket;
    private final String name;
    private final long pieceBytes;
    private final List<CompletedPart> sent = new ArrayList<>();
    private Spool piece = new Spool();
    private @Nullable String id;
    private long size;
    private boolean closed;

    public Upload(Bucket bucket, String name) throws IOException {
        this(bucket, name, PIECE_BYTES);
    }

    Upload(Bucket bucket, String name, long pieceBytes) throws IOException {
        this.bucket = bucket;
        this.name = name;
        this.pieceBytes = pieceBytes;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value});
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        for (int done = 0; done < length; ) {
            if (piece.size() == pieceBytes) {
                sendPiece();
                piece = new Spool();
            }
            int some = (int) Math.min(length - done, pieceBytes - piece.size());
            piece.write(bytes, from + done, some);
            done += some;
        }
        size += length;
    }

    public long size() {
        return size;
    }

    @Override
    public void close() throws IOException {
        piece.close();
        closed = true;
    }

    public boolean isClosed() {
        return closed;
    }

    public void finish() throws IOException {
        close();
        if (id == null) {
            bucket.put(name, ObjectBody.of(piece));
            piece.discard();
            return;
        }
        sendPiece();
        String upload = id;
        // The upload is unknown to a repeat of a request that ended it, but also after somebody has aborted it.
        boolean answered = bucket.requests()
                .sendUnless(
                        StoreTrouble::isMissingKey,
                        name,
                        size,
                        (s3, limits) -> s3.completeMultipartUpload(
                                request -> request.bucket(bucket.place().bucket())
                                        .key(key())
                                        .uploadId(upload)
                                        .multipartUpload(parts -> parts.parts(sent))
                                        .overrideConfiguration(limits)))
                .isPresent();
        if (!answered && bucket.head(name).filter(found -> found.size() == size).isEmpty()) {
            throw new StoreFailure(bucket.address(name) + ": the store has dropped its upload");
        }
        id = null;
    }

    /** Frees what an unfinished upload holds, here and in the store. */
    public void abandon() {
        piece.discard();
        String upload = id;
        if (upload != null) {
            try {
                bucket.hasty()
                        .requests()
                        .send(
                                name,
                                0,
                                (s3, limits) -> s3.abortMultipartUpload(
                                        request -> request.bucket(bucket.place().bucket())
                                                .key(key())
                                                .uploadId(upload)
                                                .overrideConfiguration(limits)));
            } catch (StoreFailure e) {
                LoggerFactory.getLogger(Upload.class).debug("An upload's pieces stay in the store: {}", e.getMessage());
            }
        }
    }

    private void sendPiece() throws IOException {
        piece.close();
        Requests requests = bucket.requests();
        if (id == null) {
            id = requests.send(
                            name,
                            0,
                            (s3, limits) -> s3.createMultipartUpload(
                                    request -> request.bucket(bucket.place().bucket())
                                            .key(key())
                                            .overrideConfiguration(limits)))
                    .uploadId();
        }
        String upload = id;
        int number = sent.size() + 1;
        String etag = requests.send(
                        name,
                        piece.size(),
                        (s3, limits) -> s3.uploadPart(
                                request -> request.bucket(bucket.place().bucket())
                                        .key(key())
                                        .uploadId(upload)
                                        .partNumber(number)
                                        .overrideConfiguration(limits),
                                ObjectBody.of(piece).forRequest()))
                .eTag();
        sent.add(CompletedPart.builder().partNumber(number).eTag(etag).build());
        piece.discard();
    }

    private String key() {
        return bucket.place().key(name);
    }
}
