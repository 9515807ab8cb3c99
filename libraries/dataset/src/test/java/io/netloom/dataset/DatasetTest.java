package io.netloom.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatasetTest {
    @TempDir
    Path out;

    @TempDir
    Path reference;

    private static Object stamp(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return attributes.fileKey() + " " + attributes.lastModifiedTime();
    }

    @Test
    void aFinishedSweepIsNotRewrittenEvenByALateWriter() throws IOException {
        Dataset dataset = Synthetic.run(out, Synthetic.sweep(2));
        Object part = stamp(Synthetic.part(dataset, TableNames.EPISODES, 0));
        Object manifest = stamp(out.resolve(DatasetKeys.MANIFEST));
        Synthetic.commit(Synthetic.run(out, Synthetic.sweep(2)), 0, step -> {});
        assertThat(stamp(Synthetic.part(dataset, TableNames.EPISODES, 0))).isEqualTo(part);
        assertThat(stamp(out.resolve(DatasetKeys.MANIFEST))).isEqualTo(manifest);
    }

    @Test
    void growingReplacesOnlyTheShortShardAndEqualsAFreshRun() throws IOException {
        Object first = stamp(Synthetic.part(Synthetic.run(out, Synthetic.sweep(2)), TableNames.EVENTS, 0));
        Dataset grown = Dataset.claim(new FolderStore(out), Synthetic.sweep(4));
        assertThat(Synthetic.part(grown, TableNames.EPISODES, 1)).doesNotExist();
        assertThat(out.resolve("README.md")).doesNotExist();
        assertThat(grown.recover()).containsExactly(0);
        Synthetic.run(out, Synthetic.sweep(4));
        Synthetic.run(reference, Synthetic.sweep(4));
        assertThat(Synthetic.files(out)).isEqualTo(Synthetic.files(reference));
        assertThat(stamp(Synthetic.part(grown, TableNames.EVENTS, 0))).isEqualTo(first);
    }

    @Test
    void aGrowthThatDiedBeforeDeletingAnythingIsFinishedByTheWriter() throws IOException {
        Synthetic.run(out, Synthetic.sweep(2));
        Synthetic.run(reference, Synthetic.sweep(3));
        Files.write(out.resolve(DatasetKeys.CLAIM), Files.readAllBytes(reference.resolve(DatasetKeys.CLAIM)));
        Dataset grown = Dataset.open(FolderStore.existing(out));
        assertThat(grown.isCommitted(1)).isFalse();
        Synthetic.commit(grown, 1, step -> {});
        assertThat(Synthetic.files(out)).isEqualTo(Synthetic.files(reference));
    }

    @Test
    void resumingRemakesWhatIsMissingShortOrUnreadable() throws IOException {
        Dataset dataset = Synthetic.run(out, Synthetic.sweep(6));
        var whole = Synthetic.files(out);
        Files.delete(Synthetic.part(dataset, TableNames.LINK_TELEMETRY, 0));
        Path cut = Synthetic.part(dataset, TableNames.EPISODES, 1);
        Files.write(cut, Arrays.copyOf(Files.readAllBytes(cut), 100));
        Files.writeString(Synthetic.commitFile(dataset, 3), "{\"dataset_ver");
        Files.writeString(out.resolve(DatasetKeys.MANIFEST), "");
        assertThat(dataset.recover()).containsExactly(2);
        assertThat(dataset.isManifestCurrent()).isTrue();
        assertThat(DuckDb.query("select episode_id from $", out.resolve("data/episodes/*.parquet")))
                .containsExactly("6", "7", "8");
        Synthetic.run(out, Synthetic.sweep(6));
        assertThat(Synthetic.files(out)).isEqualTo(whole);
    }

    @Test
    void anotherSweepOrFewerReplicatesAreRefusedAndChangeNothing() throws IOException {
        Synthetic.run(out, Synthetic.sweep(2));
        var before = Synthetic.files(out);
        assertThatThrownBy(() -> Dataset.claim(new FolderStore(out), Synthetic.sweep(2, 9)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(out + ": holds a different sweep: seed");
        assertThatThrownBy(() -> new FolderStore(out).checkClaimable(Synthetic.sweep(1)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("sweep: replicates");
        assertThat(Synthetic.files(out)).isEqualTo(before);
    }

    @Test
    void aFolderThatCannotBeADatasetIsRefused() throws IOException {
        Sweep sweep = Synthetic.sweep(1);
        new FolderStore(out.resolve("new/deep")).checkClaimable(sweep);
        assertThat(out).isEmptyDirectory();
        assertThatThrownBy(() -> Dataset.open(FolderStore.existing(out)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("is not a netloom dataset");
        Path file = Files.createFile(out.resolve("file"));
        assertThatThrownBy(() -> Dataset.claim(new FolderStore(file.resolve("below")), sweep))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("file is not a folder");
        Files.createFile(Files.createDirectories(out.resolve("data/events")).resolve("mine.csv"));
        assertThatThrownBy(() -> Dataset.claim(new FolderStore(out), sweep))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("change `name` in the sweep");
    }

    @Test
    void aLaterFormatOrADamagedClaimIsRefusedAndNeverRepairedAway() throws IOException {
        Dataset dataset = Synthetic.run(out, Synthetic.sweep(1));
        Files.writeString(Synthetic.commitFile(dataset, 0), "{\"dataset_version\": \"3\"}");
        assertThatThrownBy(dataset::recover).isInstanceOf(BadInput.class).hasMessageContaining("has dataset_version 3");
        Files.writeString(out.resolve(DatasetKeys.CLAIM), "[");
        assertThatThrownBy(() -> Dataset.claim(new FolderStore(out), dataset.sweep()))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("sweep.json: is damaged");
        assertThat(Synthetic.part(dataset, TableNames.EPISODES, 0)).exists();
    }

    @Test
    void aDatasetKeepsItsTopologyFilesAndItsNewestCaches() throws IOException {
        Path edges = Files.writeString(
                reference.resolve("ring.csv"), "source,target\nOslo,Zürich\nZürich,Rome\nRome,Oslo\n");
        String yaml =
                "design: {topology: [ring]}\nlevels: {topology: {ring: {file: ring.csv}}, load_level: {tiny: 0.0000015}}\n";
        Path file = Files.writeString(reference.resolve("s.yaml"), yaml);
        Dataset.claim(new FolderStore(out), SweepFile.read(file));
        Sweep cached = SweepFile.read(Files.writeString(file, yaml + "caches: [flow_delay]\n"));
        Dataset.claim(new FolderStore(out), cached);
        Files.delete(edges);
        Sweep stored = Dataset.open(FolderStore.existing(out.resolve("data"))).sweep();
        assertThat(stored.configJson()).isEqualTo(cached.configJson()).contains("Zürich", "flow_delay");
        assertThat(stored.identity()).isEqualTo(cached.identity());
    }
}
