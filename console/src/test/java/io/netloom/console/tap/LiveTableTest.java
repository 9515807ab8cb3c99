package io.netloom.console.tap;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LiveTableTest {
    private final StringWriter screen = new StringWriter();
    private final LiveTable table =
            new LiveTable(List.of(StepField.MEAN_DELAY, StepField.QUEUE_DEPTH), new PrintWriter(screen));

    private List<String> lastDrawing() {
        table.flush(true);
        String text = screen.toString();
        return text.substring(text.lastIndexOf("\u001b[?7l") + 5, text.lastIndexOf("\u001b[?7h"))
                .lines()
                .toList();
    }

    @Test
    void eachEpisodeAndRouterShowsItsLatestStep() {
        table.print(new Tapped(Steps.of(0, "ecmp", 11), "a", 0, null));
        table.print(new Tapped(Steps.of(1, "potential", 0), "b", 0, null));
        table.flush(true);
        table.print(new Tapped(Steps.of(0, "ecmp", 12), "a", 0, null));

        assertThat(lastDrawing())
                .containsExactly(
                        "episode_id  router       step  mean_delay  queue_depth",
                        "         0  ecmp           12       12.10       max 12",
                        "         1  potential       0           -        max 7");
        assertThat(screen.toString()).as("goes back over the three lines drawn").contains("\u001b[3A");
    }

    @Test
    void theOldestRowsMakeRoom() {
        IntStream.range(0, 100).forEach(episode -> table.print(new Tapped(Steps.of(episode, "ecmp", 1), "a", 0, null)));

        assertThat(lastDrawing()).hasSize(17).last().asString().startsWith("        99");
    }
}
