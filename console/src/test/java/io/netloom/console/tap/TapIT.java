package io.netloom.console.tap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.console.system.Child;
import io.netloom.runtime.kafka.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real taps beside a real {@code netloom run}, which they find by themselves or by its folder's name. All have a prefix. */
class TapIT {
    private static final int STEPS = 2 * 2 * 60;

    @TempDir
    static Path folder;

    private static Child run;
    private static Child tap;
    private static Child piped;
    private static Child python;
    private static boolean pipedEndedFirst;

    @BeforeAll
    static void tapARun() throws Exception {
        Path sweep = Files.writeString(folder.resolve("tapped.yaml"), """
                steps: 60
                replicates: 1
                routers: [ecmp, potential]
                design: {topology: [grid, waxman], size: 12, load_level: heavy, dynamics_level: severe}
                """);
        Map<String, String> state = Map.of("NETLOOM_STATE", folder.toString(), "NETLOOM_PREFIX", "lab");
        run = Child.netloom(
                Child.JAVA, state, "run", sweep, "--out", folder.resolve("out"), "--simulators=2", "--pace=15");
        var runs = new LocalRuns(new Environment(state));
        String bootstrap = await().atMost(Duration.ofSeconds(60))
                .until(runs::list, going -> !going.isEmpty())
                .get(0)
                .bootstrap();
        tap = Child.netloom(Child.JAVA, state, "tap", "--from-start", "--run", "out");
        if (Programs.havePython()) {
            python = Programs.pythonConsumer(state, "--bootstrap", bootstrap, "--from-start", "--limit=" + STEPS);
        }
        String pipe = "\"$0\" -XX:TieredStopAtLevel=1 -jar target/netloom-console.jar tap | head -n 1";
        piped = new Child("piped", List.of("bash", "-o", "pipefail", "-c", pipe, Child.JAVA.toString()), state);
        await().atMost(Duration.ofSeconds(60)).until(() -> !piped.alive());
        pipedEndedFirst = !runs.list().isEmpty();
    }

    @AfterAll
    static void stop() {
        Stream.of(run, tap, piped, python).filter(Objects::nonNull).forEach(Child::close);
    }

    @Test
    void theTappedValuesAreTheCommittedRowsAndTheTapEndsWithTheRun() throws Exception {
        assertThat(steps(tap)).hasSize(STEPS).containsExactlyInAnyOrderElementsOf(committed());
    }

    @Test
    void thePythonConsumerDecodesTheSameValues() throws Exception {
        Programs.needPython();
        assertThat(steps(python)).hasSize(STEPS).containsExactlyInAnyOrderElementsOf(committed());
    }

    @Test
    void aTapWhosePipeClosesEndsQuietlyWhileTheRunGoesOn() {
        assertThat(piped.succeeds().out()).startsWith("{\"run\":").contains("\"capacity_now\":[");
        assertThat(piped.err().lines()).singleElement().asString().startsWith("Tapping ");
        assertThat(pipedEndedFirst).isTrue();
    }

    private static List<JsonNode> steps(Child child) throws IOException {
        List<JsonNode> steps = new ArrayList<>();
        for (String line : child.succeeds().out().lines().toList()) {
            steps.add(((ObjectNode) Sql.json(line))
                    .remove(List.of("run", "attempt", "sent_millis", "buffer", "capacity_now")));
        }
        return steps;
    }

    private static List<JsonNode> committed() throws Exception {
        run.succeeds();
        String flows = Stream.of(
                        "mmpp_state",
                        "offered",
                        "admitted",
                        "delivered",
                        "dropped",
                        "queued",
                        "in_transit",
                        "mean_delay",
                        "route_changes")
                .map(column -> column + ": list(" + column + " order by flow)")
                .collect(Collectors.joining(", ", "{", "}"));
        return new Sql(folder.resolve("out")).rows("""
                select * replace (coalesce(potential, []) as potential)
                from $network_telemetry
                join $link_telemetry using (episode_id, router, step)
                join (select episode_id, router, step, %s as flows from $flow_telemetry group by episode_id, router, step)
                  using (episode_id, router, step)
                left join (select *, 'potential' as router from $potential_field) using (episode_id, router, step)
                """.formatted(flows));
    }
}
