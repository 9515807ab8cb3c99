package io.netloom.dataset.store;

import static io.netloom.dataset.store.Stalls.at;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.netloom.bucket.LocalStore;
import io.netloom.bucket.LocalStores;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.Synthetic;
import io.netloom.dataset.parquet.RangeReader;
import io.netloom.dataset.verify.Verification;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.document.TextFile;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every {@link DatasetStore} must do, in a folder and in real object stores. */
@ParameterizedClass
@MethodSource("kinds")
class StoreContractTest {
    @RegisterExtension
    static final LocalStores STORES = new LocalStores();

    @TempDir
    Path folder;

    private final String kind;
    private TestPlace place;
    private DatasetStore store;

    StoreContractTest(String kind) {
        this.kind = kind;
    }

    static Stream<String> kinds() {
        return Stream.concat(Stream.of("FOLDER"), LocalStores.kinds().map(Enum::name));
    }

    @BeforeEach
    void choosePlace() {
        if (kind.equals("FOLDER")) {
            place = new TestPlace.InFolder(folder.resolve("out"));
        } else {
            var server = LocalStore.Kind.valueOf(kind);
            place = new TestPlace.InBucket(STORES.newBucket(server));
        }
        store = place.store();
    }

    /** Before any part, after the first, before the last, before the commit, and after it. */
    static IntStream stalls() {
        return IntStream.of(0, 2, 9, 11, 12);
    }

    private void assertIsAFreshRunOf(Sweep sweep) {
        var reference = new TestPlace.InFolder(folder.resolve("reference"));
        Synthetic.run(reference.store(), sweep);
        assertThat(place.files()).isEqualTo(reference.files());
        assertThat(Dataset.open(store).isManifestCurrent()).isTrue();
    }

    @Test
    void aRunHasTheSameFilesEverywhereAndVerifies() {
        assertThat(store.isClaimed()).isFalse();
        store.checkClaimable(Synthetic.sweep(2));
        assertThat(place.keys()).isEmpty();
        Dataset dataset = Synthetic.run(store, Synthetic.sweep(2));
        assertIsAFreshRunOf(Synthetic.sweep(2));
        assertThat(store.isClaimed()).isTrue();
        assertThat(dataset.committedShards(0).toArray()).containsExactly(0, 1);
        assertThat(store.list("events")).containsExactly("part-00000.parquet", "part-00001.parquet");
        assertThat(Verification.of(dataset).problems()).isEmpty();
    }

    @Test
    void aFileIsReadAtAnyPlaceAndItsVersionFollowsIt() throws IOException {
        byte[] bytes = new byte[(2 << 20) + 5];
        new Random(1).nextBytes(bytes);
        place.write("large", bytes);
        try (RangeReader file = store.open("large")) {
            var piece = ByteBuffer.allocate(10);
            while (piece.hasRemaining()) {
                assertThat(file.read(piece, (1 << 20) - 3 + piece.position())).isPositive();
            }
            assertThat(piece.array()).isEqualTo(Arrays.copyOfRange(bytes, (1 << 20) - 3, (1 << 20) + 7));
            assertThat(Sha256.of(file)).isEqualTo(TextFile.sha256(bytes));
            assertThat(file.read(piece.clear(), bytes.length)).isEqualTo(-1);
        }
        Optional<String> version = store.version("large");
        place.write("large", new byte[0]);
        assertThat(store.version("large")).isPresent().isNotEqualTo(version);
        assertThat(store.version("missing")).isEmpty();
        assertThatThrownBy(() -> store.open("missing")).isInstanceOf(NoSuchFileException.class);
    }

    @Test
    void anotherSweepAndOtherPeoplesPartsAreRefused() {
        place.write("data/events/theirs.parquet", new byte[1]);
        assertThatThrownBy(() -> store.claim(Synthetic.sweep(1)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("is not a dataset that can be resumed");
        place.deleteAll();
        store.claim(Synthetic.sweep(1));
        assertThatThrownBy(() -> store.claim(Synthetic.sweep(1, 5)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("holds a different sweep");
    }

    @Test
    void aGrownSweepIsUnfinishedButSoundUntilItsShortShardIsMadeAgain() {
        Synthetic.run(store, Synthetic.sweep(2));
        Dataset grown = Dataset.claim(store, Synthetic.sweep(4));
        assertThat(grown.recover()).containsExactly(0);
        assertThat(Verification.of(grown).problems()).isEmpty();
        assertThat(store.read(DatasetKeys.CARD)).isEmpty();
        Synthetic.run(store, Synthetic.sweep(4));
        assertIsAFreshRunOf(Synthetic.sweep(4));
    }

    @Test
    void aLostPartAndADamagedCommitAreMadeAgainByTheNextRun() {
        Dataset dataset = Synthetic.run(store, Synthetic.sweep(4));
        place.delete(DatasetKeys.part("flow_summary", 0));
        place.write(DatasetKeys.commit(2), "{".getBytes(UTF_8));
        assertThat(dataset.recover()).containsExactly(1);
        Synthetic.run(store, Synthetic.sweep(4));
        assertIsAFreshRunOf(Synthetic.sweep(4));
    }

    @Test
    void aPartWithOtherBytesIsRepairedAwayAndMadeAgain() {
        Dataset dataset = Synthetic.run(store, Synthetic.sweep(2));
        String key = DatasetKeys.part("episodes", 1);
        place.write(key, new byte[store.read(key).orElseThrow().length]);
        assertThat(Verification.of(dataset).repair(dataset)).containsExactly(1);
        assertThat(place.keys()).noneMatch(name -> name.contains("part-00001"));
        Synthetic.run(store, Synthetic.sweep(2));
        assertIsAFreshRunOf(Synthetic.sweep(2));
    }

    @Test
    void theUsersOwnCardStays() {
        place.write(DatasetKeys.CARD, "mine".getBytes(UTF_8));
        Synthetic.run(store, Synthetic.sweep(1));
        assertThat(store.read(DatasetKeys.CARD).orElseThrow()).asString(UTF_8).isEqualTo("mine");
    }

    @ParameterizedTest
    @MethodSource("stalls")
    void twoWritersOfOneShardBothSucceed(int stall) {
        Synthetic.commit(
                Dataset.claim(store, Synthetic.sweep(1)), 0, at(stall, () -> Synthetic.run(store, Synthetic.sweep(1))));
        assertIsAFreshRunOf(Synthetic.sweep(1));
    }

    @ParameterizedTest
    @MethodSource("stalls")
    void theWriterOfAShortShardChangesNothingInTheGrownOne(int stall) {
        Dataset old = Dataset.claim(store, Synthetic.sweep(1));
        assertThatThrownBy(() -> Synthetic.commit(old, 0, at(stall, () -> Synthetic.run(store, Synthetic.sweep(2)))))
                .isInstanceOf(Superseded.class);
        assertIsAFreshRunOf(Synthetic.sweep(2));
    }

    @ParameterizedTest
    @MethodSource("stalls")
    void theWriterOfADeletedDatasetChangesNothingInItsSuccessor(int stall) {
        Dataset old = Dataset.claim(store, Synthetic.sweep(1));
        assertThatThrownBy(() -> Synthetic.commit(old, 0, at(stall, () -> {
                    place.deleteAll();
                    Synthetic.run(store, Synthetic.sweep(1, 5));
                })))
                .isInstanceOf(Superseded.class)
                .hasMessageContaining("another sweep has claimed");
        assertIsAFreshRunOf(Synthetic.sweep(1, 5));
    }

    @Test
    void aDeletedDatasetStaysDeleted() {
        Dataset old = Dataset.claim(store, Synthetic.sweep(1));
        assertThatThrownBy(() -> Synthetic.commit(old, 0, at(CommitStep.PART_LINKED, place::deleteAll)))
                .isInstanceOf(Superseded.class);
        assertThatThrownBy(old::recover).isInstanceOf(Superseded.class);
        assertThatThrownBy(old::refreshManifest).isInstanceOf(Superseded.class);
        assertThat(place.keys()).isEmpty();
    }

    @Test
    void aManifestThatStallsNeverReplacesALaterOne() {
        Dataset dataset = Dataset.claim(store, Synthetic.sweep(2));
        Synthetic.commit(dataset, 0, at(CommitStep.MANIFEST_STAGED, () -> Synthetic.run(store, Synthetic.sweep(2))));
        assertIsAFreshRunOf(Synthetic.sweep(2));
    }

    @Test
    void aRepairThatStallsLeavesTheShardThatWasMadeSince() {
        Dataset dataset = Synthetic.run(store, Synthetic.sweep(1));
        place.delete(DatasetKeys.part("events", 0));
        var stalled = new AtomicBoolean();
        dataset.uncommitUnless(0, commit -> {
            boolean whole = store.hasParts(commit);
            if (!stalled.getAndSet(true)) {
                Synthetic.run(store, Synthetic.sweep(1));
            }
            return whole;
        });
        assertIsAFreshRunOf(Synthetic.sweep(1));
    }

    @ParameterizedTest
    @MethodSource("stalls")
    void writersWithDifferentBytesNeverMixAShard(int stall) {
        var death = new IllegalStateException("killed");
        Runnable rival = () -> assertThat(catchThrowable(() -> Attempts.write(store, "B", at(6, () -> {
                    throw death;
                }))))
                .isIn(null, death);
        Attempts.assertNoMixDespite(store, at(stall, rival));
        assertThat(place.keys()).noneMatch(key -> key.startsWith(DatasetKeys.STAGING));
    }

    @Test
    void aLostPartIsNotMadeUpForByOneOfAnotherAttempt() {
        Attempts.write(store, "A", step -> {});
        place.delete(DatasetKeys.part("flow_summary", 0));
        Attempts.write(store, "B", step -> Attempts.assertNotMixed(store));
        assertThat(Attempts.assertNotMixed(store)).isTrue();
        assertThat(store.read(DatasetKeys.part("episodes", 0)).orElseThrow())
                .asString(UTF_8)
                .startsWith("B");
    }

    /** An eviction would leave the sound shard, but in a folder it first revokes the shard's other writers. */
    @Test
    void aResumeDoesNotTryToEvictWhatIsCommittedWhileItLooks() {
        Dataset writer = Dataset.claim(store, Synthetic.sweep(7));
        List<String> calls = new ArrayList<>();
        var shards = new AtomicInteger();
        var watched = (DatasetStore) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {DatasetStore.class}, (self, method, arguments) -> {
                    calls.add(method.getName());
                    Object answer = method.invoke(store, arguments);
                    if (method.getName().matches("shardsWithCommit|intactCommits")) {
                        Synthetic.commit(writer, shards.getAndIncrement(), step -> {});
                    }
                    return answer;
                });
        assertThat(Dataset.open(watched).recover()).containsExactly(0, 1);
        assertThat(calls).doesNotContain("evict");
    }

    @Test
    void manyThreadsClaimRecoverAndCommitAtOnce() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(6);
        Callable<Dataset> run = () -> Synthetic.run(place.store(), Synthetic.sweep(7));
        try {
            for (Future<Dataset> done : threads.invokeAll(Collections.nCopies(6, run))) {
                done.get();
            }
        } finally {
            threads.shutdownNow();
        }
        assertIsAFreshRunOf(Synthetic.sweep(7));
    }
}
