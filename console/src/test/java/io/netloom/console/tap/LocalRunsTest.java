package io.netloom.console.tap;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.dataset.location.FolderLocation;
import io.netloom.dataset.location.Location;
import io.netloom.runtime.kafka.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalRunsTest {
    @TempDir
    Path state;

    private LocalRuns runs() {
        return new LocalRuns(new Environment(Map.of("NETLOOM_STATE", state.toString())));
    }

    @Test
    void aRunIntoABucketIsFoundByItsAddressOrItsLastName() throws IOException {
        try (var announcement = runs().announce("127.0.0.1:1", Location.parse("s3://lab/runs/demo"))) {
            var run = runs().list().get(0);
            assertThat(List.of("demo", "s3://lab/runs/demo/")).allMatch(run::writesTo);
            assertThat(List.of("runs", "s3://other/runs/demo", "out/demo")).noneMatch(run::writesTo);
        }
    }

    @Test
    void aRunIsFoundUntilItWithdraws() throws IOException {
        try (var announcement = runs().announce("127.0.0.1:1", new FolderLocation(state.resolve("a folder")))) {
            assertThat(runs().list()).singleElement().satisfies(run -> {
                assertThat(run.bootstrap()).isEqualTo("127.0.0.1:1");
                assertThat(run.out()).isEqualTo(state.resolve("a folder").toString());
            });
        }
        assertThat(runs().list()).isEmpty();
    }

    @Test
    void aRunIsKnownByItsFoldersNameAndByAnyPathToIt() throws IOException {
        Path out = Files.createDirectories(state.resolve("out/watched"));
        Path link = Files.createSymbolicLink(state.resolve("link"), out);
        try (var announcement = runs().announce("127.0.0.1:1", new FolderLocation(out))) {
            var run = runs().list().get(0);

            assertThat(List.of("watched", "watched/", out.toString(), out + "/../watched", link.toString()))
                    .allMatch(run::writesTo);
            assertThat(List.of("out", "watch", "other/watched", state.toString(), "\0"))
                    .noneMatch(run::writesTo);
        }
    }

    @Test
    void whatAKilledRunLeftIsClearedEvenIfItsProcessIdIsInUseAgain() throws IOException {
        Files.writeString(state.resolve("run-999999999-" + System.currentTimeMillis() + ".v1"), "127.0.0.1:1\nout");
        Files.writeString(state.resolve("run-" + ProcessHandle.current().pid() + "-1000.v1"), "127.0.0.1:2\nout");

        assertThat(runs().list()).isEmpty();
        assertThat(state).isEmptyDirectory();
    }

    @Test
    void aFolderThatCannotBeWrittenDoesNotStopARun() throws IOException {
        Path file = Files.createFile(state.resolve("file"));
        var blocked = new LocalRuns(new Environment(Map.of("NETLOOM_STATE", file.toString())));

        try (var announcement = blocked.announce("127.0.0.1:1", new FolderLocation(state))) {
            assertThat(blocked.list()).isEmpty();
        }
    }
}
