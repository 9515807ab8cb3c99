package io.netloom.model.slotted;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import io.netloom.model.RecordValues;
import io.netloom.schemas.spec.EpisodeSpec.Logging;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReplayTest {
    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("netloom.replays", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aNaiveReplayOfTheStoredArrivalsGivesEveryColumnInOrder(int seed) {
        Specs specs = Specs.random(seed);
        specs.logging = new Logging(Integer.MAX_VALUE, 3, true);
        Recording stored = specs.run();
        List<Telemetry> expected =
                new ArrayList<>(stored.all.subList(0, stored.events().isEmpty() ? 1 : 2));
        for (String router : Specs.ROUTERS) {
            expected.addAll(NaiveColumns.replay(stored, router, specs.bufferSteps));
        }
        for (int i = 0; i < expected.size(); i++) {
            assertAgree(stored.all.get(i), expected.get(i));
        }
        assertThat(stored.all).hasSameSizeAs(expected);
    }

    private static void assertAgree(Telemetry actual, Telemetry expected) {
        String where = expected instanceof Step step ? step.router() + " at step " + step.step() : expected.toString();
        List<Object> values = new ArrayList<>();
        RecordValues.walk("", expected, (column, value) -> values.add(value));
        Iterator<Object> wanted = values.iterator();
        RecordValues.walk("", actual, (column, value) -> {
            Object other = wanted.next();
            boolean close = value instanceof Float a && other instanceof Float b && Math.abs(a - b) <= Math.ulp(b);
            if (!close && !value.equals(other)) {
                fail("%s is %s, but the replay gives %s: %s", column, value, other, where);
            }
        });
    }
}
