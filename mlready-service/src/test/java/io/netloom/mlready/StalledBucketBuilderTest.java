package io.netloom.mlready;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.BucketAddress;
import io.netloom.bucket.BucketCopy;
import io.netloom.bucket.LocalStore;
import io.netloom.bucket.LocalStores;
import io.netloom.bucket.StoreProxy;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.bucket.BucketStore;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.mlready.build.BuildListener;
import io.netloom.mlready.build.CacheBuilder;
import io.netloom.mlready.source.Digests;
import io.netloom.mlready.store.CacheLease;
import io.netloom.mlready.store.CacheSlot;
import io.netloom.mlready.store.bucket.BucketCacheStore;
import io.netloom.mlready.store.bucket.BucketLimits;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A builder whose requests a proxy holds back, renewals of its lease included, while the dataset and its cache are finished. */
class StalledBucketBuilderTest {
    private static final String SWEEP =
            "{name: tiny, steps: 20, replicates: 4, episodes_per_shard: 2, routers: [ecmp], design: {topology: grid, size: 4}, caches: [{name: c, kind: table, from: flow_summary, objects: {f: [offered]}}]}";
    private static final CacheSlot SLOT = new CacheSlot("c", "standard");
    private static final String LEASE = "mlready/.work/lease";
    private static final BucketLimits LIMITS = new BucketLimits(Duration.ofMillis(500), 0);

    @RegisterExtension
    static final LocalStores STORES = new LocalStores();

    @TempDir
    Path tmp;

    @Test
    void noWriteThatComesLateChangesTheFinishedCache() throws Exception {
        Dataset alone = Dataset.claim(new FolderStore(tmp.resolve("alone")), SweepFile.parse(SWEEP, "tiny.yaml"));
        SimulatedDatasets.commitAll(alone);
        Caches.update(alone.store());
        var expected = Trees.hashes(tmp.resolve("alone/mlready/c/standard"));
        try (var proxy = new StoreProxy(STORES.access(LocalStore.Kind.MINIO))) {
            Bucket proxied = proxy.access().bucket(STORES.newPlace(LocalStore.Kind.MINIO));
            proxied.checkConditions();
            // Its early generation's spilled samples, a file, the pointer, and setting the lease free.
            for (String held : List.of("/spilled/", "-partial/cache.json", ".current", "free")) {
                Bucket direct = STORES.newBucket(LocalStore.Kind.MINIO);
                var caches = new BucketCacheStore(direct, LIMITS);
                Dataset dataset = Dataset.claim(new BucketStore(direct), alone.sweep());
                SimulatedDatasets.commit(dataset, 0);
                var overtaken = new AtomicBoolean();
                proxy.meddle(request -> {
                    synchronized (overtaken) {
                        if (isWriteOf(held, request) && !overtaken.getAndSet(true)) {
                            SimulatedDatasets.commitAll(dataset);
                            Caches.update(dataset.store(), caches, BuildListener.NONE);
                        }
                    }
                    return request.forward();
                });
                Bucket stalling = proxied.movedTo(direct.place());
                new CacheBuilder(new BucketCacheStore(stalling, LIMITS), true, BuildListener.NONE)
                        .run(() -> Caches.jobs(new BucketStore(stalling), new Digests()));

                // A builder soon gives up on setting its lease free, so the other may still be at work.
                synchronized (overtaken) {
                    assertThat(overtaken).as(held).isTrue();
                }
                Bucket current =
                        direct.movedTo(BucketAddress.parse(caches.address(SLOT)).orElseThrow());
                assertThat(Trees.hashes(BucketCopy.down(current, Files.createTempDirectory(tmp, "copy"))))
                        .as(held)
                        .isEqualTo(expected);
                assertThat(caches.hasUnfinishedWork()).as(held).isFalse();
            }
        }
    }

    private static boolean isWriteOf(String held, StoreProxy.Request request) {
        return request.method().equals("PUT")
                && (request.target().contains(held) || new String(request.body(), UTF_8).startsWith(held));
    }

    @Test
    void aLeaseThatCanNeverBeTakenIsNamed() throws IOException {
        try (var proxy = new StoreProxy(STORES.access(LocalStore.Kind.MINIO))) {
            Bucket bucket = proxy.access().bucket(STORES.newPlace(LocalStore.Kind.MINIO));
            bucket.checkConditions();
            proxy.meddle(request ->
                    request.isConditionalPut() ? StoreProxy.error(412, "PreconditionFailed", "") : request.forward());
            assertThatThrownBy(() -> new BucketCacheStore(bucket, LIMITS).lease(() -> {}))
                    .hasMessageContaining(".work/lease: the store keeps refusing");
        }
    }

    /** Each of the rival's looks waits for a renewal, so a stall of the machine cannot make the lease seem to stand still. */
    @Test
    void aBuilderThatKeepsRenewingItsLeaseKeepsIt() throws Exception {
        String place = STORES.newPlace(LocalStore.Kind.MINIO);
        Bucket direct = STORES.access(LocalStore.Kind.MINIO).bucket(place);
        ExecutorService thread = Executors.newSingleThreadExecutor();
        try (var proxy = new StoreProxy(STORES.access(LocalStore.Kind.MINIO))) {
            var rival = new BucketCacheStore(proxy.access().bucket(place), LIMITS);
            var looks = new AtomicInteger();
            Future<CacheLease> second;
            try (CacheLease first = new BucketCacheStore(direct, LIMITS).lease(() -> {})) {
                proxy.meddle(request -> {
                    if (request.method().equals("GET") && request.target().endsWith(LEASE)) {
                        String before = leaseText(direct);
                        soon().until(() ->
                                before.startsWith("free") || !leaseText(direct).equals(before));
                        looks.incrementAndGet();
                    }
                    return request.forward();
                });
                second = thread.submit(() -> rival.lease(() -> {}));

                // Five renewals take the whole patience.
                soon().until(() -> looks.get() > 12 || second.isDone());
                assertThat(second).isNotDone();
                assertThat(first.isLost()).isFalse();
            }
            second.get(1, TimeUnit.MINUTES).close();
        } finally {
            thread.shutdownNow();
        }
    }

    private static String leaseText(Bucket bucket) {
        return bucket.get(LEASE).orElseThrow().text();
    }

    private static ConditionFactory soon() {
        return await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(20))
                .pollInSameThread();
    }
}
