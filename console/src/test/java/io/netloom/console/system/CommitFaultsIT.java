package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.dataset.store.CommitStep;
import io.netloom.runtime.service.Service;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Writer processes that die or stall inside a commit. */
class CommitFaultsIT {
    @TempDir
    static Path folder;

    private static PipelineParts parts;
    private static Service ledger;
    private static Service simulator;
    private static Map<String, String> undisturbed;

    @BeforeAll
    static void start() throws IOException {
        parts = new PipelineParts(folder);
        ledger = parts.ledger();
        simulator = parts.simulators(1);
        try (Service writer = parts.writer()) {
            Runs.done(parts.submissions, parts.submissions.submit(Runs.sweep("undisturbed", 3, ""), 0));
        }
        undisturbed = parts.dataset("undisturbed").hashes();
    }

    @AfterAll
    static void stop() {
        simulator.close();
        ledger.close();
        parts.close();
    }

    /** A writer dies at the first part that it links. {@code CrashTest} stops one at each. */
    @ParameterizedTest
    @EnumSource(CommitStep.class)
    void afterACrashAtAnyStepAnotherWriterCommitsTheSameBytes(CommitStep step) throws IOException {
        RunFolder output = parts.dataset("crash-" + step);
        String run = parts.submissions.submit(Runs.sweep("crash-" + step, 3, ""), 0);
        try (Child doomed = DoomedWriter.start(parts, step, "KILL")) {
            assertThat(doomed.exitStatus()).isEqualTo(128 + 9);
        }
        output.checkAgainst(undisturbed);

        try (Service writer = parts.writer()) {
            Runs.done(parts.submissions, run);
        }

        assertThat(output.hashes()).isEqualTo(undisturbed);
        assertThat(output.fingerprint()).isEqualTo(parts.dataset("undisturbed").fingerprint());
    }

    @Test
    void aPausedWriterThatWakesAfterAnotherHasCommittedChangesNothing() throws IOException {
        RunFolder output = parts.dataset("paused");
        String run = parts.submissions.submit(Runs.sweep("paused", 3, ""), 0);
        try (Child paused = DoomedWriter.start(parts, CommitStep.COMMIT_STAGED, "STOP")) {
            paused.awaitOutput("(doomed at)");
            try (Service writer = parts.writer()) {
                Runs.done(parts.submissions, run);
            }
            Map<String, Object> before = output.identities();

            paused.signal("CONT");
            paused.awaitOutput("(awake again)");
            // It is the only writer now, so it is past the old shard once it has written a new one.
            Runs.done(parts.submissions, parts.submissions.submit(Runs.sweep("afterwards", 3, ""), 0));

            assertThat(output.identities()).isEqualTo(before);
            assertThat(output.hashes()).isEqualTo(undisturbed);
            assertThat(RunFolder.list(output.folder().resolve("data/_staging"))).isEmpty();
        }
    }
}
