package io.netloom.bucket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource("io.netloom.bucket.LocalStores#kinds")
class BucketTest {
    @RegisterExtension
    static final LocalStores STORES = new LocalStores();

    private final LocalStore.Kind kind;
    private StoreProxy proxy;
    private String address;
    private Bucket bucket;

    BucketTest(LocalStore.Kind kind) {
        this.kind = kind;
    }

    @BeforeEach
    void connect() {
        proxy = new StoreProxy(STORES.access(kind));
        address = STORES.newPlace(kind) + "/größe +%";
        bucket = proxy.access().bucket(address);
    }

    @AfterEach
    void disconnect() throws IOException {
        if (proxy != null) {
            proxy.close();
        }
    }

    @Test
    void aWriteOnAConditionWinsOnce() {
        String first = bucket.swap(Optional.empty(), "a", "one").orElseThrow();
        assertThat(bucket.swap(Optional.empty(), "a", "two")).isEmpty();
        assertThat(bucket.swap(Optional.of(first), "a", "three")).isPresent();
        assertThat(bucket.swap(Optional.of(first), "a", "four")).isEmpty();
        assertThat(bucket.get("a").orElseThrow().text()).isEqualTo("three");
        assertThat(bucket.list("")).containsExactly(bucket.head("a").orElseThrow());
    }

    @Test
    void aRangeEndsWithTheObject() {
        bucket.put("a", ObjectBody.of("0123456789"));
        bucket.put("empty", ObjectBody.of(""));
        FetchedObject middle = bucket.get("a", 2, 3).orElseThrow();
        assertThat(middle.text()).isEqualTo("234");
        assertThat(middle.object().size()).isEqualTo(10);
        assertThat(bucket.get("a", 8, 100).orElseThrow().text()).isEqualTo("89");
        assertThat(bucket.get("a", 10, 100).orElseThrow().text()).isEmpty();
        assertThat(bucket.get("empty", 0, 100).orElseThrow().object().size()).isZero();
        assertThat(bucket.get("missing", 0, 100)).isEmpty();
    }

    @Test
    void aListingGoesOnPastAThousandKeys() {
        List<String> names =
                IntStream.range(0, 1100).mapToObj("many/%04d"::formatted).toList();
        Bucket direct = STORES.access(kind).bucket(address);
        SideBySide.map(names, name -> direct.putIf(Optional.empty(), name, ObjectBody.of(name)));
        var pages = new AtomicInteger();
        proxy.meddle(request -> {
            boolean failsOnce = request.target().contains("continuation-token") && pages.getAndIncrement() == 0;
            return failsOnce ? StoreProxy.error(500, "InternalError", "") : request.forward();
        });
        assertThat(bucket.list("many/").map(StoredObject::name)).containsExactlyElementsOf(names);
        assertThat(pages).hasValue(2);
        assertThat(bucket.folders("")).containsExactly("many");
    }

    /** Five in a row are more than the SDK itself repeats. */
    @ParameterizedTest
    @CsvSource({"500, InternalError, 5", "503, SlowDown, 1", "409, ConditionalRequestConflict, 5"})
    void aFailureThatPassesIsWaitedOut(int status, String code, int times) {
        bucket.checkConditions();
        var tries = new AtomicInteger();
        proxy.meddle(
                request -> tries.getAndIncrement() < times ? StoreProxy.error(status, code, "") : request.forward());
        assertThat(bucket.putIf(Optional.empty(), "a", ObjectBody.of("one"))).isPresent();
        assertThat(tries).hasValue(times + 1);
    }

    @Test
    void aFirstRequestThatBreaksIsNoFailureOnceAnotherThreadHasReachedTheStore() {
        var overtaken = new AtomicBoolean();
        proxy.meddle(request -> {
            if (!request.target().contains("slow") || !request.target().contains("list-type")) {
                return request.forward();
            }
            if (!overtaken.getAndSet(true)) {
                bucket.put("slow/a", ObjectBody.of("one"));
            }
            return StoreProxy.NO_REPLY;
        });

        assertThat(bucket.below("slow").get("a").orElseThrow().text()).isEqualTo("one");
    }

    @Test
    void aWriteWhoseReplyWasLostIsFoundToHaveWon() {
        bucket.checkConditions();
        var tries = new AtomicInteger();
        proxy.meddle(request -> {
            byte[] answer = request.forward();
            return tries.getAndIncrement() == 0 ? StoreProxy.NO_REPLY : answer;
        });
        assertThat(bucket.swap(Optional.empty(), "a", "one"))
                .isEqualTo(bucket.head("a").map(StoredObject::etag))
                .isPresent();
    }

    @Test
    void aRefusalThatIsNeverHeardIsFoundByLooking() {
        bucket.swap(Optional.empty(), "a", "one");
        proxy.meddle(request -> request.isConditionalPut() ? StoreProxy.NO_REPLY : request.forward());
        assertThat(bucket.putIf(Optional.empty(), "a", ObjectBody.of("two"))).isEmpty();
    }

    @Test
    void anAnswerThatBreaksOffIsAskedForAgain() {
        bucket.put("a", ObjectBody.of("0123456789"));
        var tries = new AtomicInteger();
        proxy.meddle(request -> {
            byte[] answer = request.forward();
            return tries.getAndIncrement() == 0 ? Arrays.copyOf(answer, answer.length - 4) : answer;
        });
        assertThat(bucket.get("a").orElseThrow().text()).isEqualTo("0123456789");
    }

    @Test
    void aListingThatBreaksOffIsAskedForAgain() {
        bucket.put("a", ObjectBody.of("one"));
        var tries = new AtomicInteger();
        proxy.meddle(request -> {
            byte[] answer = request.forward();
            return tries.getAndIncrement() == 0 ? Arrays.copyOf(answer, answer.length - 60) : answer;
        });
        assertThat(bucket.list("").map(StoredObject::name)).containsExactly("a");
        assertThat(tries).hasValue(2);
    }

    @Test
    void aFailureThatLastsIsNamedWithoutTheStoresOwnWords() {
        Bucket impatient = proxy.access().bucket(address, Duration.ZERO);
        impatient.head("a");
        proxy.meddle(
                request -> StoreProxy.error(500, "InternalError", request.head().toString()));
        assertThatThrownBy(() -> impatient.get("a"))
                .isInstanceOf(StoreFailure.class)
                .hasMessage(
                        "%s/a: the store at %s keeps failing (500 InternalError)",
                        address, proxy.access().endpoint())
                .rootCause()
                .hasMessageNotContaining("Signature");
    }

    @ParameterizedTest
    @CsvSource({"if-none-match, ignores If-None-Match", "if-match, ignores If-Match"})
    void aStoreThatIgnoresAConditionIsRefusedByName(String header, String fault) {
        proxy.meddle(request -> {
            byte[] answer = request.forward();
            return request.header(header).isPresent() && StoreProxy.status(answer) == 412
                    ? StoreProxy.reply(200, "ETag: \"1\"", "")
                    : answer;
        });
        assertThatThrownBy(() -> bucket.swap(Optional.empty(), "a", "one"))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith(
                        "%s: the store at %s %s,", address, proxy.access().endpoint(), fault);
        assertThat(bucket.list("")).isEmpty();
    }

    @Test
    void aStoreAtWhichRacersAllWinIsRefused() {
        proxy.meddle(request -> {
            byte[] answer = request.forward();
            return request.body().length > 0 && request.body()[0] == 'r'
                    ? StoreProxy.reply(200, "ETag: \"1\"", "")
                    : answer;
        });
        assertThatThrownBy(bucket::checkConditions).hasMessageContaining("lets several racing writes");
    }

    @Test
    void aMissingBucketIsNotMadeByWritingToIt() {
        Bucket missing = STORES.access(kind).bucket("s3://mistyped/x");
        for (int i = 0; i < 2; i++) {
            assertThatThrownBy(() -> missing.put("a", ObjectBody.of("one")))
                    .isInstanceOf(StoreFailure.class)
                    .hasMessageContaining("has no bucket \"mistyped\"");
        }
    }

    @Test
    void aLargeObjectGoesInPiecesAndAppearsOnlyWhenFinished() throws IOException {
        byte[] bytes = new byte[11 << 20];
        new Random(1).nextBytes(bytes);
        var pieces = new AtomicInteger();
        var endings = new AtomicInteger();
        proxy.meddle(request -> {
            byte[] answer = request.forward();
            pieces.addAndGet(request.target().contains("partNumber") ? 1 : 0);
            boolean ends = request.method().equals("POST") && request.target().contains("uploadId");
            return ends && endings.getAndIncrement() == 0 ? StoreProxy.NO_REPLY : answer;
        });
        var upload = new Upload(bucket, "large", 5 << 20);
        try (upload) {
            upload.write(bytes, 0, 7);
            upload.write(bytes, 7, bytes.length - 7);
        }
        assertThat(bucket.head("large")).isEmpty();
        upload.finish();
        assertThat(pieces).hasValue(3);
        assertThat(Arrays.mismatch(bucket.get("large").orElseThrow().bytes(), bytes))
                .isEqualTo(-1);

        var dropped = new Upload(bucket, "dropped", 5 << 20);
        dropped.write(bytes);
        dropped.abandon();
        assertThat(bucket.list("").map(StoredObject::name)).containsExactly("large");
    }
}
