package io.netloom.dataset.store.bucket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.LocalStore;
import io.netloom.bucket.LocalStores;
import io.netloom.bucket.SideBySide;
import io.netloom.bucket.StoreProxy;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.Synthetic;
import io.netloom.dataset.store.Attempts;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.dataset.store.Superseded;
import io.netloom.dataset.store.TestPlace;
import io.netloom.dataset.verify.Verification;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** One worker goes through a proxy, which fails or holds back each of its writes in turn. MinIO is the store that helps least. */
class UnreliableStoreTest {
    @RegisterExtension
    static final LocalStores STORES = new LocalStores();

    @TempDir
    Path folder;

    private StoreProxy proxy;
    private Bucket proxied;
    private TestPlace place;
    private DatasetStore store;
    private DatasetStore throughProxy;

    @BeforeEach
    void connect() {
        proxy = new StoreProxy(STORES.access(LocalStore.Kind.MINIO));
        proxied = proxy.access().bucket(STORES.newPlace(LocalStore.Kind.MINIO));
        proxied.checkConditions();
        choosePlace();
    }

    private void choosePlace() {
        Bucket direct = STORES.newBucket(LocalStore.Kind.MINIO);
        place = new TestPlace.InBucket(direct);
        store = place.store();
        throughProxy = new BucketStore(proxied.movedTo(direct.place()));
        proxy.meddle(StoreProxy.Request::forward);
    }

    @AfterEach
    void disconnect() throws IOException {
        if (proxy != null) {
            proxy.close();
        }
    }

    private void assertIsAFreshRunOf(Sweep sweep) {
        var reference = new TestPlace.InFolder(folder.resolve("reference"));
        Synthetic.run(reference.store(), sweep);
        assertThat(place.files()).isEqualTo(reference.files());
        assertThat(Dataset.open(store).isManifestCurrent()).isTrue();
    }

    /**
     * Runs the worker once for each write that it makes, in a new place. That write is held back on its way to the store
     * while the others work. Returns how many there were.
     */
    private int holdingBackEachWrite(Runnable prepare, Runnable worker, Runnable others, Runnable check) {
        for (int held = 0; held < 50; held++) {
            choosePlace();
            prepare.run();
            var before = new AtomicInteger(held);
            proxy.meddle(request -> {
                if (request.method().matches("PUT|DELETE") && before.getAndDecrement() == 0) {
                    others.run();
                }
                return request.forward();
            });
            assertThat(catchThrowable(worker::run))
                    .satisfiesAnyOf(
                            end -> assertThat(end).isNull(),
                            end -> assertThat(end).isInstanceOf(Superseded.class));
            if (before.get() >= 0) {
                return held;
            }
            check.run();
        }
        throw new AssertionError("the worker does not stop writing");
    }

    @Test
    void everyWriteMayFailOnceOrLoseItsReply() {
        Map<String, Integer> tries = new ConcurrentHashMap<>();
        var faults = new AtomicInteger();
        proxy.meddle(request -> {
            if (!request.method().equals("PUT")
                    || tries.merge(request + " " + Arrays.hashCode(request.body()), 1, Integer::sum) > 1) {
                return request.forward();
            }
            int fault = faults.getAndIncrement();
            if (request.target().contains("_commits") || fault % 4 == 0) {
                request.forward();
                return StoreProxy.NO_REPLY;
            }
            return fault == 5
                    ? StoreProxy.error(503, "SlowDown", "")
                    : fault % 4 == 1
                            ? StoreProxy.error(500, "InternalError", "")
                            : StoreProxy.error(409, "ConditionalRequestConflict", "");
        });
        Synthetic.run(throughProxy, Synthetic.sweep(2));
        assertThat(faults).hasValueGreaterThan(20);
        assertIsAFreshRunOf(Synthetic.sweep(2));
    }

    @Test
    void noWriteOfAShortShardThatComesLateHarmsTheGrownOne() {
        int writes = holdingBackEachWrite(
                () -> Dataset.claim(store, Synthetic.sweep(1)),
                () -> Synthetic.commit(Dataset.open(throughProxy), 0, step -> {}),
                () -> Synthetic.run(store, Synthetic.sweep(2)),
                () -> assertIsAFreshRunOf(Synthetic.sweep(2)));
        assertThat(writes)
                .as("nine parts, the commit, two cards and the manifest")
                .isEqualTo(13);
    }

    @Test
    void noWriteOfOneGrowthThatComesLateHarmsTheNext() {
        int writes = holdingBackEachWrite(
                () -> {
                    Synthetic.run(store, lengthened(1));
                    Dataset.claim(store, lengthened(2));
                },
                () -> Synthetic.commit(Dataset.open(throughProxy), 0, step -> {}),
                () -> Synthetic.run(store, lengthened(3)),
                () -> assertIsAFreshRunOf(lengthened(3)));
        assertThat(writes).as("parts are offered, and then replaced").isGreaterThan(18);
    }

    /** All in one shard. */
    private static Sweep lengthened(int replicates) {
        return Synthetic.sweep(replicates, 0, 6);
    }

    @Test
    void noDeleteOfARepairThatComesLateLeavesACommitWithoutItsParts() {
        int writes = holdingBackEachWrite(
                () -> {
                    Synthetic.run(store, Synthetic.sweep(1));
                    place.delete(DatasetKeys.part("events", 0));
                },
                () -> Dataset.open(throughProxy).uncommitUnless(0, throughProxy::hasParts),
                () -> Synthetic.run(store, Synthetic.sweep(1)),
                () -> {
                    assertThat(Dataset.open(store).commits()).allMatch(store::hasParts);
                    Synthetic.run(store, Synthetic.sweep(1));
                    assertIsAFreshRunOf(Synthetic.sweep(1));
                });
        assertThat(writes).as("the commit and eight parts").isEqualTo(9);
    }

    @Test
    void noWriteOfAnotherAttemptThatComesLateMixesAShard() {
        int writes = holdingBackEachWrite(
                () -> store.claim(Attempts.SWEEP),
                () -> Attempts.write(throughProxy, "A", step -> {}),
                () -> Attempts.write(store, "B", step -> {}),
                () -> {
                    assertThat(Attempts.assertNotMixed(store)).isTrue();
                    assertThat(place.keys()).noneMatch(key -> key.startsWith(DatasetKeys.STAGING));
                });
        assertThat(writes).isGreaterThan(18);
    }

    @Test
    void aStoreThatFailsIsNotTakenForDamage() {
        Synthetic.run(store, Synthetic.sweep(1));
        Dataset dataset = Dataset.open(throughProxy);
        proxy.meddle(request -> request.target().matches(".*(link_telemetry.*|%2Fdata%2F(&.*)?)")
                ? StoreProxy.error(403, "AccessDenied", "")
                : request.forward());
        assertThatThrownBy(() -> Verification.of(dataset).repair(dataset)).hasMessageContaining("denies access");
        assertThatThrownBy(dataset::recover).hasMessageContaining("denies access");
        assertIsAFreshRunOf(Synthetic.sweep(1));
    }

    @Test
    void overAThousandCommitsAreAllFoundAndEachIsFetchedOnce() {
        Claim claim = store.claim(Synthetic.sweep(1650));
        List<Commit.Part> parts = claim.tableIds().stream()
                .map(table -> new Commit.Part(table, 0, 0, ""))
                .toList();
        List<Commit> commits = IntStream.range(0, 1100)
                .mapToObj(shard -> claim.commitOf(shard, parts))
                .toList();
        SideBySide.each(
                commits,
                commit -> place.write(
                        DatasetKeys.commit(commit.shard()), commit.toJson().getBytes(UTF_8)));
        assertThat(store.commits(claim)).isEqualTo(commits);

        var requests = new AtomicInteger();
        proxy.meddle(request -> {
            requests.incrementAndGet();
            return request.forward();
        });
        assertThat(throughProxy.commits(claim)).isEqualTo(commits);
        assertThat(requests).as("two pages of a listing").hasValue(2);
    }

    @Test
    void looksAtAllCommitsCostAboutAPageForEachShardAtAnySize() {
        for (int shards : new int[] {100, 2000, 99_999}) {
            long pages = IntStream.range(0, shards)
                    .filter(Dataset::promptsLook)
                    .mapToLong(shard -> 1 + (shard / 1000))
                    .sum();
            assertThat((double) pages / shards).isBetween(0.9, 1.01);
        }
    }
}
