package io.netloom.bucket;

import io.netloom.schemas.BadInput;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.s3.model.PutObjectResponse;

/**
 * The objects at one place in a bucket, named from there. Every method throws {@link StoreFailure} if the store fails, and
 * one that writes on a condition throws {@link BadInput} if the store ignores conditions. Threads may share one.
 */
public final class Bucket {
    /** Amazon's limit for one PUT. */
    private static final long MOST_BYTES = 5L << 30;

    private static final int RANGE_PAST_THE_END = 416;

    private final Supplier<StoreClient> client;
    private final BucketAddress place;
    private final boolean hasty;

    Bucket(Supplier<StoreClient> client, BucketAddress place, boolean hasty) {
        this.client = client;
        this.place = place;
        this.hasty = hasty;
    }

    /** In the store that the AWS settings name. Nothing is read or sent yet. */
    public static Bucket at(BucketAddress place) {
        return new Bucket(StoreClient::standard, place, false);
    }

    /** Another place in the same store. */
    public Bucket movedTo(BucketAddress other) {
        return new Bucket(client, other, hasty);
    }

    public Bucket below(String name) {
        return movedTo(place.below(name));
    }

    /** The same place, with requests that fail within seconds. */
    public Bucket hasty() {
        return new Bucket(client, place, true);
    }

    public BucketAddress place() {
        return place;
    }

    public String address(String name) {
        return place.below(name).toString();
    }

    Requests requests() {
        return new Requests(client.get(), place, hasty);
    }

    public Optional<StoredObject> head(String name) {
        return requests()
                .sendUnless(
                        StoreTrouble::isMissingKey,
                        name,
                        0,
                        (s3, limits) -> s3.headObject(request -> request.bucket(place.bucket())
                                .key(place.key(name))
                                .overrideConfiguration(limits)))
                .map(head -> new StoredObject(name, head.contentLength(), head.eTag()));
    }

    /** The whole of a small object. */
    public Optional<FetchedObject> get(String name) {
        return get(name, null);
    }

    /** At most {@code length} bytes, and none if the object ends before {@code from}. */
    public Optional<FetchedObject> get(String name, long from, int length) {
        return get(name, "bytes=" + from + "-" + (from + length - 1))
                .or(() -> head(name)
                        .filter(object -> object.size() <= from)
                        .map(it -> new FetchedObject(it, new byte[0])));
    }

    private Optional<FetchedObject> get(String name, @Nullable String range) {
        return requests()
                .sendUnless(
                        trouble -> trouble.isMissingKey() || trouble.status() == RANGE_PAST_THE_END,
                        name,
                        0,
                        (s3, limits) -> s3.getObject(
                                request -> request.bucket(place.bucket())
                                        .key(place.key(name))
                                        .range(range)
                                        .overrideConfiguration(limits),
                                new WholeAnswer(name)));
    }

    public void put(String name, ObjectBody body) {
        put(name, body, null, null);
    }

    /**
     * Writes the object if it still has this ETag, or with none given, if there is no such object. Returns the new ETag.
     * A write whose reply was lost is repeated, and then loses to itself: the caller must look at what is there.
     */
    public Optional<String> putIf(Optional<String> etag, String name, ObjectBody body) {
        checkConditions();
        return put(name, body, etag.isEmpty() ? "*" : null, etag.orElse(null));
    }

    /** As {@link #putIf}, but an object that is found to hold this very text counts as written. */
    public Optional<String> swap(Optional<String> etag, String name, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return putIf(etag, name, ObjectBody.of(bytes))
                .or(() -> get(name)
                        .filter(found -> Arrays.equals(found.bytes(), bytes))
                        .map(found -> found.object().etag()));
    }

    Optional<String> put(String name, ObjectBody body, @Nullable String ifNoneMatch, @Nullable String ifMatch) {
        if (body.size() > MOST_BYTES) {
            throw new BadInput(address(name) + ": has " + body.size() + " bytes, and a bucket takes at most "
                    + MOST_BYTES + " in one conditional write. Lower episodes_per_shard");
        }
        boolean conditional = ifNoneMatch != null || ifMatch != null;
        return requests()
                .sendUnless(
                        trouble -> conditional
                                && (trouble.isLostCondition()
                                        || (trouble.isBrokenConnection() && !isAt(name, ifMatch))),
                        name,
                        body.size(),
                        (s3, limits) -> s3.putObject(
                                request -> request.bucket(place.bucket())
                                        .key(place.key(name))
                                        .ifNoneMatch(ifNoneMatch)
                                        .ifMatch(ifMatch)
                                        .overrideConfiguration(limits),
                                body.forRequest()))
                .map(PutObjectResponse::eTag);
    }

    /** A store may refuse a write and hang up before it has the body, and then its answer is never read. */
    private boolean isAt(String name, @Nullable String etag) {
        return head(name).map(StoredObject::etag).equals(Optional.ofNullable(etag));
    }

    /** Throws unless the store can be written to, and honours conditions. A process tries each bucket until it has passed. */
    public void checkConditions() {
        StoreClient store = client.get();
        if (!store.probed.contains(place.bucket())) {
            new WriteProbe(this).run();
            store.probed.add(place.bucket());
        }
    }

    /** Within the store, so that no byte passes through this process. */
    public void copy(String from, String to) {
        requests()
                .send(
                        to,
                        MOST_BYTES,
                        (s3, limits) -> s3.copyObject(request -> request.sourceBucket(place.bucket())
                                .sourceKey(place.key(from))
                                .destinationBucket(place.bucket())
                                .destinationKey(place.key(to))
                                .overrideConfiguration(limits)));
    }

    public void delete(String name) {
        delete(name, null);
    }

    /** Leaves an object that has changed since, on a store that honours that condition. MinIO does not. */
    public void delete(StoredObject seen) {
        delete(seen.name(), seen.etag());
    }

    /** Deletes the objects whose names begin so, each as {@link #delete(StoredObject)} does. */
    public void deleteAll(String beginning) {
        SideBySide.each(list(beginning).toList(), this::delete);
    }

    private void delete(String name, @Nullable String ifMatch) {
        requests()
                .sendUnless(
                        StoreTrouble::isLostCondition,
                        name,
                        0,
                        (s3, limits) -> s3.deleteObject(request -> request.bucket(place.bucket())
                                .key(place.key(name))
                                .ifMatch(ifMatch)
                                .overrideConfiguration(limits)));
    }

    /** The objects whose names begin so, at any depth. Pages are fetched as the stream is read. */
    public Stream<StoredObject> list(String beginning) {
        return new KeyListing(requests(), beginning, null).objects();
    }

    public boolean isEmpty() {
        return list("").findAny().isEmpty();
    }

    /** The names of what would be folders directly in a folder, which is "" or ends with a slash. */
    public List<String> folders(String folder) {
        return new KeyListing(requests(), folder, "/").folders().toList();
    }

    /** The same, with the names of the objects that are directly there. */
    public List<String> entries(String folder) {
        return new KeyListing(requests(), folder, "/").names().toList();
    }

    /** The objects directly in a folder whose names begin so, and that the store says were last written before then. */
    public List<StoredObject> writtenBefore(Instant time, String beginning) {
        return new KeyListing(requests(), beginning, "/").objectsBefore(time).toList();
    }
}
