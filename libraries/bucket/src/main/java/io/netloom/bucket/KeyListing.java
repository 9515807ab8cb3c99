package io.netloom.bucket;

import java.time.Instant;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.s3.model.CommonPrefix;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Response;
import software.amazon.awssdk.services.s3.model.S3Object;

/** All pages of a listing. A store gives at most 1,000 keys in each. */
record KeyListing(
        Requests requests, String beginning, @Nullable String delimiter) {
    Stream<StoredObject> objects() {
        return entries().map(this::named);
    }

    Stream<StoredObject> objectsBefore(Instant time) {
        return entries().filter(entry -> entry.lastModified().isBefore(time)).map(this::named);
    }

    Stream<String> folders() {
        return namesOf(pages().flatMap(KeyListing::prefixes));
    }

    /** Of folders and objects. */
    Stream<String> names() {
        return namesOf(pages().flatMap(page ->
                Stream.concat(prefixes(page), page.contents().stream().map(S3Object::key))));
    }

    private static Stream<String> prefixes(ListObjectsV2Response page) {
        return page.commonPrefixes().stream().map(CommonPrefix::prefix);
    }

    private Stream<String> namesOf(Stream<String> keys) {
        int from = requests.place().key(beginning).length();
        return keys.map(key -> key.substring(from).replace("/", "")).filter(name -> !name.isEmpty());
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
