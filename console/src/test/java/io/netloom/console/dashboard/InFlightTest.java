package io.netloom.console.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.schemas.control.Progress;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class InFlightTest {
    private final InFlight inFlight = new InFlight("run");

    @Test
    void aViewerGetsTheEpisodeAskedForOrElseTheLatestToStart() {
        inFlight.accept(new Progress.Started("run", 5, "a", 0, 0));
        inFlight.accept(new Progress.Started("run", 2, "b", 1, 0));
        inFlight.accept(new Progress.Started("another", 9, "c", 1, 0));

        assertThat(inFlight.episodes()).containsExactly(2, 5);
        assertThat(inFlight.choose(Optional.of(5)).orElseThrow().attempt()).isEqualTo("a");
        assertThat(inFlight.choose(Optional.of(9)).orElseThrow().attempt()).isEqualTo("b");
    }

    @Test
    void aNewAttemptReplacesAnOldOneWhoseLateFailureChangesNothing() {
        var old = new Progress.Started("run", 5, "a", 0, 0);
        var again = new Progress.Started("run", 5, "b", 1, 7);
        inFlight.accept(old);
        inFlight.accept(again);
        inFlight.accept(new Progress.Failed("run", 5, "a", "late"));

        assertThat(inFlight.has(old)).isFalse();
        assertThat(inFlight.choose(Optional.empty())).contains(again);

        inFlight.accept(new Progress.HandedBack("run", 5, "b"));
        assertThat(inFlight.episodes()).isEmpty();
    }
}
