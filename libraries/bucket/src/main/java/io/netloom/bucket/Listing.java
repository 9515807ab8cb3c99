package io.netloom.bucket;

import java.time.Instant;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Response;
import software.amazon.awssdk.services.s3.model.S3Object;

/** All pages of a listing. A store gives at most 1,000 keys in each. */
record Listing(
        Requests requests, String beginning, @Nullable String delimiter) {
    Stream<StoredObject> objects() {
        return entries().map(this::named);
    }

    Stream<StoredObject> objectsBefore(Instant time) {
        return entries().filter(entry -> entry.lastModified().isBefore(time)).map(this::named);
    }

    Stream<String> folders() {
        int from = requests.place().key(beginning).length();
        return pages().flatMap(page -> page.commonPrefixes().stream())
                .map(folder -> folder.prefix().substring(from, folder.prefix().length() - 1))
                .filter(name -> !name.isEmpty());
    }

    /** Without the empty objects by which some programs mark a folder. */
    private Stream<S3Object> entries() {
        return pages().flatMap(page -> page.contents().stream())
                .filter(entry -> !entry.key().endsWith("/"));
    }

    private StoredObject named(S3Object entry) {
        return new StoredObject(entry.key().substring(requests.place().key("").length()), entry.size(), entry.eTag());
    }

    private Stream<ListObjectsV2Response> pages() {
        return Stream.iterate(
                page(null),
                Objects::nonNull,
                last -> Boolean.TRUE.equals(last.isTruncated()) ? page(last.nextContinuationToken()) : null);
    }

    private ListObjectsV2Response page(@Nullable String token) {
        BucketAddress place = requests.place();
        return requests.send(
                "",
                0,
                (s3, limits) -> s3.listObjectsV2(request -> request.bucket(place.bucket())
                        .prefix(place.key(beginning))
                        .delimiter(delimiter)
                        .continuationToken(token)
                        .overrideConfiguration(limits)));
    }
}
