package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code netloom run}, as a process. */
class RunIT {
    private static final String SWEEP = Runs.yaml("tiny", 14, Runs.CACHES);

    @TempDir
    static Path folder;

    private static Path sweep;
    private static RunFolder reference;

    @BeforeAll
    static void runOnOneSimulator() throws IOException {
        sweep = Files.writeString(folder.resolve("tiny.yaml"), SWEEP);
        reference = new RunFolder(folder.resolve("one, with a comma"));
        try (Child run = Child.netloom("run", sweep, "--out", reference.folder(), "--simulators", 1)
                .succeeds()) {
            assertThat(run.out()).contains("ecmp", "potential");
            assertThat(run.err().lines()).allMatch(line -> line.matches("tiny: .*|\\d+/14 episodes, \\d/5 shards.*"));
        }
        assertThat(reference.caches()).hasSize(3);
    }

    @Test
    void fourSimulatorsOnAnotherJdkGiveTheSameBytesAndASecondRunRewritesNoPart() throws IOException {

        var output = new RunFolder(folder.resolve("four"));
        try (Child run = Child.runOnFourSimulatorsAndAnotherJdk(sweep, output)) {
            run.succeeds();
        }
        assertThat(output.hashes()).isEqualTo(reference.hashes());
        Map<String, Object> before = output.identities();

        try (Child again = Child.netloom("run", sweep, "--out", output.folder())) {
            assertThat(again.succeeds().err()).contains("14/14 episodes");
        }

        assertThat(output.identities()).isEqualTo(before);
        assertThat(output.fingerprint()).isEqualTo(reference.fingerprint());
    }

    @Test
    void aRunThatIsKilledAndThenStoppedResumesToTheSameBytes() throws IOException {
        var output = new RunFolder(folder.resolve("resumed"));
        try (Child killed = Child.netloom("run", sweep, "--out", output.folder(), "--simulators", 1, "--pace", 150)) {
            Waits.until(() -> Files.exists(output.folder().resolve("data/_commits/part-00000.json")));
            try (Child rival = Child.netloom("run", sweep, "--out", output.folder())) {
                killed.signal("STOP");
                assertThat(rival.exitStatus()).isEqualTo(2);
                assertThat(rival.err()).contains("Another netloom run");
            }
        }
        assertThat(output.folder().resolve("data/_commits/part-00004.json")).doesNotExist();
        try (Child stopped = Child.netloom("run", sweep, "--out", output.folder(), "--pace", 1)) {
            Waits.until(() -> stopped.err().contains("Resuming"));
            stopped.signal("TERM"); // A test's children may ignore SIGINT, which Java handles in the same way.
            assertThat(stopped.exitStatus()).isNotZero();
            assertThat(stopped.err()).endsWith("Run the same command again to resume.\n");
            assertThat(output.folder().resolve(".broker")).doesNotExist();
        }

        try (Child resumed = Child.netloom("run", sweep, "--out", output.folder())) {
            resumed.succeeds();
        }

        assertThat(output.hashes()).isEqualTo(reference.hashes());
        assertThat(output.fingerprint()).isEqualTo(reference.fingerprint());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {stepz: 5, design: {topology: grid}}                          | steps
            {steps: many, design: {topology: grid}}                       | many
            ''                                                            | empty
            {design: {topology: a}, levels: {topology: {a: {file: no.gml}}}} | no.gml
            {design: {topology: grid, size: 5000}}                        | 5000
            {design: {topology: grid}, caches: [flow_dellay]}             | flow_dellay
            """)
    void aBadSweepExitsWithTwoAndOneLineBeforeAnythingStarts(String text, String named) throws IOException {
        Path out = folder.resolve("never");
        try (Child run = Child.netloom("run", Files.writeString(folder.resolve("bad.yaml"), text), "--out", out)) {
            assertThat(run.exitStatus()).isEqualTo(2);
            assertThat(run.err().lines()).singleElement().asString().contains("bad.yaml", named);
        }
        assertThat(out).doesNotExist();
    }

    @Test
    void aDifferentSweepIsKeptOutOfAUsedFolder() throws IOException {
        Path other = Files.writeString(folder.resolve("other.yaml"), SWEEP + "seed: 9\n");
        try (Child run = Child.netloom("run", other, "--out", reference.folder())) {
            assertThat(run.exitStatus()).isEqualTo(2);
            assertThat(run.err().lines()).singleElement().asString().contains("seed");
        }
    }
}
