package io.netloom.mlready;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.BucketAddress;
import io.netloom.bucket.BucketCopy;
import io.netloom.bucket.LocalStore;
import io.netloom.bucket.LocalStores;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.location.BucketLocation;
import io.netloom.dataset.location.FolderLocation;
import io.netloom.dataset.location.Location;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.dataset.verify.Verification;
import io.netloom.mlready.build.BuildListener;
import io.netloom.mlready.build.CacheOutcome;
import io.netloom.mlready.store.CacheLease;
import io.netloom.mlready.store.CacheSlot;
import io.netloom.mlready.store.CacheStore;
import io.netloom.mlready.store.GenerationDescription;
import io.netloom.mlready.store.bucket.BucketCacheStore;
import io.netloom.mlready.store.bucket.BucketLimits;
import io.netloom.mlready.store.folder.Linkless;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What every {@link CacheStore} must do. A builder that is SPILLING has no local room, and stages all samples in its bucket. */
@ParameterizedClass
@MethodSource("kinds")
class CacheStoreContractTest {
    private static final String CACHES = "[flow_delay, congestion_graph]";
    private static final CacheSlot DELAY = new CacheSlot("flow_delay", "standard");

    @RegisterExtension
    static final LocalStores STORES = new LocalStores();

    @TempDir
    static Path shared;

    @TempDir
    Path tmp;

    private final String kind;
    private Location place;
    private CacheStore caches;

    CacheStoreContractTest(String kind) {
        this.kind = kind;
    }

    static Stream<String> kinds() {
        return Stream.concat(
                Stream.of("FOLDER", "LINKLESS", "SPILLING"), LocalStores.kinds().map(Enum::name));
    }

    @BeforeEach
    void choosePlace() {
        if (kind.equals("FOLDER") || kind.equals("LINKLESS")) {
            place = new FolderLocation(tmp.resolve("run"));
            caches = kind.equals("FOLDER") ? CacheStores.in(place) : Linkless.in(tmp.resolve("run"));
        } else {
            Bucket bucket = STORES.newBucket(
                    kind.equals("SPILLING")
                            ? LocalStores.kinds().reduce((first, last) -> last).orElseThrow()
                            : LocalStore.Kind.valueOf(kind));
            place = new BucketLocation(bucket);
            caches = new BucketCacheStore(
                    bucket, new BucketLimits(Duration.ofSeconds(10), kind.equals("SPILLING") ? 0 : 1 << 30));
        }
    }

    private static Path reference() throws IOException {
        Path out = shared.resolve("reference");
        if (!Files.exists(out)) {
            Caches.update(new FolderStore(SimulatedDatasets.finished(out, CACHES)));
        }
        return out;
    }

    private Dataset claim(String definitions) {
        return Dataset.claim(place.store(), SimulatedDatasets.sweep(SimulatedDatasets.SWEEP, definitions));
    }

    /** Says which caches were built. */
    private List<Boolean> update() throws IOException {
        List<CacheOutcome> outcomes = Caches.update(place.store(), caches, BuildListener.NONE);
        assertThat(outcomes).extracting(CacheOutcome::failure).containsOnlyNulls();
        return outcomes.stream().map(CacheOutcome::published).toList();
    }

    private Path local(String address) throws IOException {
        return place instanceof BucketLocation remote
                ? BucketCopy.down(
                        remote.bucket().movedTo(BucketAddress.parse(address).orElseThrow()),
                        Files.createTempDirectory(tmp, "copy"))
                : Path.of(address);
    }

    private void assertIsTheReference() throws IOException {
        for (String cache : List.of("flow_delay", "congestion_graph")) {
            assertThat(Trees.hashes(local(caches.address(new CacheSlot(cache, "standard")))))
                    .isEqualTo(Trees.hashes(
                            reference().resolve("mlready").resolve(cache).resolve("standard")));
        }
        assertThat(caches.list()).hasSize(2).allMatch(GenerationDescription::complete);
        assertThat(caches.hasUnfinishedWork()).isFalse();
    }

    /** As {@code aws s3 sync} or {@code cp -RL} would. */
    private void copyThroughLinks(Path from) throws IOException {
        if (place instanceof BucketLocation remote) {
            BucketCopy.up(from, remote.bucket());
            return;
        }
        try (Stream<Path> all = Files.walk(from, FileVisitOption.FOLLOW_LINKS)) {
            for (Path path : all.toList()) {
                Files.copy(path, tmp.resolve("run").resolve(from.relativize(path)));
            }
        }
    }

    @Test
    void cachesThatFollowARunDecodeNoShardTwiceAndEndWithTheSameBytes() throws IOException {
        Dataset dataset = claim(CACHES);
        SimulatedDatasets.commit(dataset, 0);
        update();
        assertThat(caches.hasUnfinishedWork())
                .as("staged samples in the store")
                .isEqualTo(kind.matches("FOLDER|LINKLESS|SPILLING"));
        SimulatedDatasets.commitAll(dataset);
        String part = DatasetKeys.part("flow_summary", 0);
        if (place instanceof BucketLocation remote) {
            remote.bucket().delete(part);
        } else {
            Files.delete(tmp.resolve("run").resolve(part));
        }
        assertThat(update()).containsOnly(true);
        assertIsTheReference();
        assertThat(update()).containsOnly(false);
    }

    @Test
    void theGenerationBeforeStaysForItsReadersUntilItIsPruned() throws IOException {
        var addresses = new ArrayList<String>();
        for (int fill = 0; fill < 3; fill++) {
            SimulatedDatasets.commitAll(
                    claim("[{name: flow_delay, kind: table, from: flow_summary, fill: %d, objects: {f: [offered]}}]"
                            .formatted(fill)));
            update();
            addresses.add(caches.current(DELAY).orElseThrow().hash().substring(0, 16));
        }
        assertThat(caches.hasOldGenerations()).isTrue();
        try (CacheLease lease = caches.lease(() -> {})) {
            assertThat(lease.prune()).singleElement().satisfies(old -> {
                assertThat(old.path()).endsWith(addresses.get(1));
                assertThat(old.bytes()).isPositive();
            });
        }
        assertThat(caches.hasOldGenerations()).isFalse();
        assertThat(update()).containsOnly(false);
    }

    @Test
    void aCopyThatFollowedTheLinksIsCurrentAndGivesWayToTheNextGeneration() throws IOException {
        copyThroughLinks(reference());
        assertThat(update()).containsOnly(false);
        assertIsTheReference();

        claim("[{name: flow_delay, kind: table, from: flow_summary, objects: {f: [offered]}}]");
        assertThat(update()).containsOnly(true);
        Path copy = local(place + "/mlready/flow_delay").resolve("standard");
        assertThat(Files.isDirectory(copy, LinkOption.NOFOLLOW_LINKS)).isFalse();
        assertThat(update()).containsOnly(false);
    }

    @Test
    void aCopyInAFolderIsCurrentAndItsNextGenerationGetsALink() throws IOException {
        SimulatedDatasets.commitAll(claim(CACHES));
        update();
        Path copy = local(place.toString());
        assertThat(Verification.of(Dataset.open(new FolderStore(copy))).problems())
                .isEmpty();
        assertThat(ChosenCaches.build(new FolderLocation(copy), null, null, BuildListener.NONE))
                .allMatch(outcome -> outcome.state().complete() && !outcome.published());

        Files.delete(Path.of(CacheStores.in(new FolderLocation(copy)).address(DELAY), "norm_params.json"));
        Caches.update(new FolderStore(copy));
        assertThat(copy.resolve("mlready/flow_delay").toFile().list())
                .containsExactlyInAnyOrder(".generations", "standard");
        assertThat(Trees.hashes(copy.resolve("mlready/flow_delay/standard")))
                .isEqualTo(Trees.hashes(reference().resolve("mlready/flow_delay/standard")));
        assertThat(copy.resolve("mlready/.work")).doesNotExist();
    }
}
