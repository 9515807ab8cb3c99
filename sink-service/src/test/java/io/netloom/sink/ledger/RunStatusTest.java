package io.netloom.sink.ledger;

import static io.netloom.sink.ledger.RecordingOutbox.submission;
import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.RunStatus;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** What a run's status says of its shards and its time. */
class RunStatusTest {
    private static final LedgerLimits LIMITS =
            new LedgerLimits(Duration.ofSeconds(30), Duration.ofSeconds(1), Long.MAX_VALUE);

    private final RecordingOutbox out = new RecordingOutbox();
    private final Ledger ledger = out.restart(LIMITS);

    @Test
    void aCancelledRunSpellsOutWhichShardsAreCommitted() {
        open(10, 1, 8);
        ledger.accept(new Progress.Committed("a", 0));
        ledger.accept(new Progress.Committed("a", 3));
        ledger.accept(new Request.Cancelled("a", "a"));

        assertThat(spelling()).isEqualTo("ccwcwwwwc");
    }

    @Test
    void aFailedShardKeepsItsPlace() {
        open(3, 0);
        for (int strike = 0; strike < OpenEpisode.MOST_STRIKES; strike++) {
            ledger.accept(new Progress.Failed("a", 1, "try" + strike, "too big"));
        }
        ledger.accept(new Progress.Committed("a", 2));

        assertThat(out.status.get("a").state()).isEqualTo(RunStatus.State.FAILED);
        assertThat(spelling()).isEqualTo("cfc");
    }

    @Test
    void aRunThatFindsAllItsShardsShowsThemCommitted() {
        open(3, 0, 1, 2);

        assertThat(out.status.get("a").state()).isEqualTo(RunStatus.State.DONE);
        assertThat(spelling()).isEqualTo("ccc");
    }

    @Test
    void aLedgerThatEndsARunBeforeItsFirstTickKnowsTheTime() {
        open(3);
        out.millis = 90_000;
        Ledger next = out.restart(LIMITS);
        next.accept(submission("b", "a", 3, 1, ""));
        next.accept(new Request.Cancelled("a", "a"));

        assertThat(out.status.values()).extracting(RunStatus::updatedMillis).containsExactly(90_000L, 90_000L);
    }

    @Test
    void onlyASweepThatTheFolderWouldTakeIsToldToWait() {
        open(3);
        ledger.accept(submission("grown", "a", 4, 1, ""));
        ledger.accept(submission("edited", "a", 3, 1, "steps: 7"));

        assertThat(out.status.get("grown").errors()).singleElement().asString().contains("Cancel it or wait");
        assertThat(out.status.get("edited").errors())
                .singleElement()
                .asString()
                .contains("steps", "change `name`")
                .doesNotContain("Cancel");
    }

    private void open(int shards, int... committed) {
        ledger.accept(submission("a", "a", shards, 1, ""));
        ledger.accept(new Progress.Opened("a", committed));
    }

    private String spelling() {
        RunStatus status = out.status.get("a");
        return "c".repeat(status.firstOpenShard()) + status.shards();
    }
}
