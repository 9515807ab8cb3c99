package io.netloom.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
        Object part = stamp(dataset.part(Table.EPISODES, 0));
        Object manifest = stamp(dataset.manifestFile());
        Synthetic.commit(Synthetic.run(out, Synthetic.sweep(2)), 0, step -> {});
        assertThat(stamp(dataset.part(Table.EPISODES, 0))).isEqualTo(part);
        assertThat(stamp(dataset.manifestFile())).isEqualTo(manifest);
    }

    @Test
    void growingReplacesOnlyTheShortShardAndEqualsAFreshRun() throws IOException {
        Object first = stamp(Synthetic.run(out, Synthetic.sweep(2)).part(Table.EVENTS, 0));
        Dataset grown = Dataset.claim(out, Synthetic.sweep(4));
        assertThat(grown.part(Table.EPISODES, 1)).doesNotExist();
        assertThat(out.resolve("README.md")).doesNotExist();
        assertThat(grown.recover()).containsExactly(0);
        Synthetic.run(out, Synthetic.sweep(4));
        Synthetic.run(reference, Synthetic.sweep(4));
        assertThat(Synthetic.files(out)).isEqualTo(Synthetic.files(reference));
        assertThat(stamp(grown.part(Table.EVENTS, 0))).isEqualTo(first);
    }

    @Test
    void aGrowthThatDiedBeforeDeletingAnythingIsFinishedByTheWriter() throws IOException {
        Synthetic.run(out, Synthetic.sweep(2));
        Synthetic.run(reference, Synthetic.sweep(3));
        Files.write(new DatasetPaths(out).claim(), Files.readAllBytes(new DatasetPaths(reference).claim()));
        Dataset grown = Dataset.open(out);
        assertThat(grown.isCommitted(1)).isFalse();
        Synthetic.commit(grown, 1, step -> {});
        assertThat(Synthetic.files(out)).isEqualTo(Synthetic.files(reference));
    }

    @Test
    void resumingRemakesWhatIsMissingShortOrUnreadable() throws IOException {
        Dataset dataset = Synthetic.run(out, Synthetic.sweep(6));
        var whole = Synthetic.files(out);
        Files.delete(dataset.part(Table.LINK_TELEMETRY, 0));
        Path cut = dataset.part(Table.EPISODES, 1);
        Files.write(cut, Arrays.copyOf(Files.readAllBytes(cut), 100));
        Files.writeString(dataset.commitFile(3), "{\"dataset_ver");
        Files.writeString(dataset.manifestFile(), "");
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
        assertThatThrownBy(() -> Dataset.claim(out, Synthetic.sweep(2, 9)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(out + ": holds a different sweep: seed");
        assertThatThrownBy(() -> Dataset.checkFits(out, Synthetic.sweep(1)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("sweep: replicates");
        assertThat(Synthetic.files(out)).isEqualTo(before);
    }

    @Test
    void aFolderThatCannotBeADatasetIsRefused() throws IOException {
        Sweep sweep = Synthetic.sweep(1);
        Dataset.checkFits(out.resolve("new/deep"), sweep);
        assertThat(out).isEmptyDirectory();
        assertThatThrownBy(() -> Dataset.open(out))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("is not a netloom dataset");
        Path file = Files.createFile(out.resolve("file"));
        assertThatThrownBy(() -> Dataset.claim(file.resolve("below"), sweep))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("file is not a folder");
        Files.createFile(Files.createDirectories(out.resolve("data/events")).resolve("mine.csv"));
        assertThatThrownBy(() -> Dataset.claim(out, sweep))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("Choose another folder");
    }

    @Test
    void aLaterFormatOrADamagedClaimIsRefusedAndNeverRepairedAway() throws IOException {
        Dataset dataset = Synthetic.run(out, Synthetic.sweep(1));
        Files.writeString(dataset.commitFile(0), "{\"dataset_version\": \"2\"}");
        assertThatThrownBy(dataset::recover).isInstanceOf(BadInput.class).hasMessageContaining("has dataset_version 2");
        Files.writeString(new DatasetPaths(out).claim(), "[");
        assertThatThrownBy(() -> Dataset.claim(out, dataset.sweep()))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("sweep.json: is damaged");
        assertThat(dataset.part(Table.EPISODES, 0)).exists();
    }

    @Test
    void aDatasetKeepsItsTopologyFilesAndItsNewestCaches() throws IOException {
        Path edges = Files.writeString(
                reference.resolve("ring.csv"), "source,target\nOslo,Zürich\nZürich,Rome\nRome,Oslo\n");
        String yaml =
                "design: {topology: [ring]}\nlevels: {topology: {ring: {file: ring.csv}}, load_level: {tiny: 0.0000015}}\n";
        Path file = Files.writeString(reference.resolve("s.yaml"), yaml);
        Dataset.claim(out, SweepFile.read(file));
        Sweep cached = SweepFile.read(Files.writeString(file, yaml + "caches: [flow_delay]\n"));
        Dataset.claim(out, cached);
        Files.delete(edges);
        Sweep stored = Dataset.open(out.resolve("data")).sweep();
        assertThat(stored.configJson()).isEqualTo(cached.configJson()).contains("Zürich", "flow_delay");
        assertThat(stored.identity()).isEqualTo(cached.identity());
    }
}
