package io.netloom.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.dataset.table.BadTelemetry;
import io.netloom.model.table.TableNames;
import io.netloom.schemas.telemetry.FlowPaths;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShardWriterTest {
    @TempDir
    Path out;

    private Dataset dataset;
    private List<Telemetry> events;

    @BeforeEach
    void claim() {
        dataset = Dataset.claim(new FolderStore(out), Synthetic.sweep(2));
        events = new ArrayList<>(Synthetic.shard(dataset.sweep(), 1));
    }

    private void write(int shard, List<Telemetry> telemetry) {
        try (ShardWriter writer = dataset.newShard(shard, step -> {})) {
            telemetry.forEach(writer);
            writer.commit();
        }
    }

    @Test
    void anyEventThatIsLostRepeatedOrSwappedIsRefused() throws IOException {
        var before = Synthetic.files(out);
        for (int i = 0; i < events.size(); i++) {
            List<Telemetry> lost = new ArrayList<>(events);
            List<Telemetry> repeated = new ArrayList<>(events);
            List<Telemetry> swapped = new ArrayList<>(events);
            repeated.add(i, lost.remove(i));
            Collections.swap(swapped, i, (i + 1) % events.size());
            for (List<Telemetry> wrong : List.of(lost, repeated, swapped)) {
                assertThatThrownBy(() -> write(1, wrong))
                        .isInstanceOf(BadTelemetry.class)
                        .hasMessageStartingWith("episode 3: ");
            }
        }
        assertThat(Synthetic.files(out)).isEqualTo(before);
    }

    @Test
    void theMessageSaysWhatWasDue() {
        events.remove(3);
        assertThatThrownBy(() -> write(1, events))
                .hasMessage("episode 3: expected step 1 of ecmp, but got step 2 of ecmp in episode 3");
        assertThatThrownBy(() -> write(0, Synthetic.shard(dataset.sweep(), 0).subList(0, 15)))
                .hasMessage("episode 1: the telemetry ends before its head");
    }

    @Test
    void aValueThatDoesNotFitIsRefusedByName() {
        events.add(
                1, new TopologyEvents("", 3, List.of(new TopologyEvents.Row("node_failure", 0, 1, 40_000, -1, -1, 0))));
        assertThatThrownBy(() -> write(1, events))
                .isInstanceOf(BadTelemetry.class)
                .hasMessage("episode 3: the value 40000 does not fit the column node, which is int16");
    }

    @Test
    void aWriterThatHasRefusedAnEventCannotCommit() {
        try (ShardWriter writer = dataset.newShard(1, step -> {})) {
            events.subList(0, 2).forEach(writer);
            assertThat(events.get(1)).isInstanceOf(FlowPaths.class);
            ((Step) events.get(2)).flows().mmppState()[0] = 300;
            assertThatThrownBy(() -> writer.accept(events.get(2)))
                    .hasMessageContaining("300 does not fit the column mmpp_state");
            assertThatThrownBy(writer::commit).isInstanceOf(IllegalStateException.class);
        }
    }

    @Test
    void aFailingDiskIsNamedAndCommitsNothing() throws IOException {
        Path folder = Synthetic.folder(dataset, TableNames.EVENTS);
        Files.delete(folder);
        Files.createFile(folder);
        var before = Synthetic.files(out);
        assertThatThrownBy(() -> write(1, events))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining(folder.toString());
        assertThat(Synthetic.files(out)).isEqualTo(before);
        Files.delete(folder);
        assertThat(dataset.recover()).isEmpty();
        write(1, events);
        assertThat(dataset.isCommitted(1)).isTrue();
    }
}
