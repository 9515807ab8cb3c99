package io.netloom.sweep.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.sweep.Sweep;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptedEventsTest extends InASweepFolder {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        net  | link_failure, link: [d, C]   | [2]
        net  | link_failure, link: [3, 0]   | [3]
        net  | link_failure, link: 4        | [4]
        net  | node_failure, node: C        | [2]
        net  | node_failure, node: [1, 3]   | [1, 2, 3]
        grid | link_failure, link: [1, 0]   | [0]
        """)
    void aPlaceIsNamedOrNumbered(String topology, String event, String candidates) {
        Sweep sweep = files.read(sweep(topology, "kind: " + event + ", start: 5"));

        assertThat(candidates(sweep)).isEqualTo(candidates);
        assertThat(Sweep.of(sweep.spec()).identity()).isEqualTo(sweep.identity());
    }

    @Test
    void whereNodesAreNamedByNumbersANumberIsAName() {
        files.with("net.csv", "3,1 / 1,2");

        assertThat(candidates(files.read(sweep("net", "kind: node_failure, node: 3, start: 5"))))
                .isEqualTo("[0]");
        files.refuses(sweep("net", "kind: node_failure, node: 0, start: 5"), "net has no node \"0\"");
    }

    @Test
    void theSameNamesOnOtherNodesAreAnotherSweep() {
        String sweep = sweep("net", "kind: node_failure, node: A, start: 5");

        assertThat(files.with("net.csv", "A,B / B,C")
                        .read(sweep)
                        .conflictWith(files.with("net.csv", "C,B / B,A").read(sweep)))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        net    | link_failure, link: [A, X], start: 5             | s.yaml:5: levels.dynamics_level.cut.events[0].link: net has no node "X"
        net    | link_failure, link: [B, D], start: 5             | net has no link between "B" and "D"
        net    | link_failure, link: 5, start: 5                  | 5 is outside the limits, which are 0 to 4
        net    | link_failure, link: A-B, start: 5                | expected two nodes such as [DE, CH]
        net    | link_failure, node: A, start: 5                  | a link_failure has a `link` instead
        net    | node_failure, node: [A, B], start: 5             | To fail two nodes, list two events
        net    | link_failure, link: used, start: [5, 100]        | 100 is past the episode, whose steps go from 0 to 99
        net    | link_failure, link: used, start: [9, 5]          | expected a number, or a range with its lower end first
        net    | link_failure, link: used, start: [5, 9], end: 9  | the end 9 is not after the start 9
        net    | link_failure, link: used, start: 5, end: 9, lasts: 4 | `end` or `lasts`, not both
        net    | link_failure, link: used, start: 5, factor: 0.5  | only a link_degradation has a factor
        net    | link_degradation, link: used, start: 5           | the key "factor" is missing
        waxman | link_failure, link: [0, 1], start: 5             | waxman draws other links in each episode
        waxman | node_failure, node: 32, start: 5                 | waxman has no node 32. Its nodes go from 0 to 31
        """)
    void aBadEventIsRefusedByLineAndValue(String topology, String event, String message) {
        files.refuses(sweep(topology, "kind: " + event), message);
    }

    @Test
    void aHoldoutThatPartsTwinsGetsAWarning() {
        String twins =
                "{paired: dynamics_level, design: {topology: waxman, size: [8, 9], dynamics_level: [static, severe]}, holdout: {other: {%s}}}";

        assertThat(files.read(twins.formatted("dynamics_level: severe")).warnings())
                .singleElement()
                .asString()
                .startsWith("leakage: episode 0 in train and episode 1 in other are twins");
        assertThat(files.read(twins.formatted("size: 9")).warnings()).isEmpty();
    }

    private static String candidates(Sweep sweep) {
        return Arrays.toString(sweep.plan().cell(0).events().get(0).candidates());
    }

    private static String sweep(String topology, String event) {
        return """
            steps: 100
            design: {topology: %s, dynamics_level: cut}
            levels:
              topology: {net: {file: net.csv}}
              dynamics_level: {cut: {events: [{%s}]}}
            """.formatted(topology, event);
    }
}
