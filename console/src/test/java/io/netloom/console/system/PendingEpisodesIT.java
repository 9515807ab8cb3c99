package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a scaler reads from two sinks while there is no simulator. */
class PendingEpisodesIT {
    private static final int EPISODES = 500;

    @TempDir
    Path folder;

    @Test
    void onlyTheSinkThatHoldsTheLedgerCountsThemAndOnlyWhileTheRunIsActive() throws Exception {
        try (var stack = new Stack(folder, 20)) {
            ServiceProcess one = stack.start("sink");
            ServiceProcess other = stack.start("sink");
            one.awaitReady();
            other.awaitReady();
            String run = stack.submissions.submit(Runs.sweep("waiting", EPISODES, ""), 0);
            Waits.until(() -> one.pendingEpisodes() + other.pendingEpisodes() == EPISODES);
            ServiceProcess stalled = one.pendingEpisodes() > 0 ? one : other;
            ServiceProcess next = stalled.equals(one) ? other : one;

            stalled.child().signal("STOP");
            Waits.until(() -> next.pendingEpisodes() == EPISODES);
            stack.submissions.cancel(
                    Runs.until(stack.submissions, run, status -> !status.state().ended()));
            Runs.ended(stack.submissions, run);
            Waits.until(() -> next.pendingEpisodes() == 0);
            stalled.child().signal("CONT");

            // It may count once more before it learns that it has lost the ledger, so one page is judged.
            String page = Waits.until(
                    () -> stalled.get("/q/metrics").body(),
                    body -> ServiceProcess.sum(body, "netloom_pending_episodes") == 0);
            assertThat(page)
                    .as("a scaler must find a zero, and not a gap")
                    .containsPattern("(?m)^netloom_pending_episodes 0");
        }
    }
}
