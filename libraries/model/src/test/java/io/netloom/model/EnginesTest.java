package io.netloom.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.NotServed;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.schemas.spec.EpisodeSpec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnginesTest {
    private static EpisodeSpec spec(String router, String topology, EngineVersion engine) {
        return new EpisodeSpec(
                0,
                0,
                0,
                "train",
                0,
                1,
                List.of(router),
                new EpisodeSpec.Topology(topology, 9, null),
                null,
                null,
                null,
                null,
                null,
                engine,
                null,
                null);
    }

    @Test
    void aJobThatNamesNoModelIsForSlotted1() {
        assertThat(Engines.simulating(spec("ecmp", "grid", null), false).version())
                .hasToString("slotted 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ecmp  | grid  | slotted | 0 | the model slotted 0, and this netloom has slotted 1
            ecmp  | grid  | slotted | 2 | the model slotted 2, and this netloom has slotted 1
            ecmp  | grid  | fluid   | 1 | the model fluid 1, and this netloom has no such engine
            magic | grid  | slotted | 1 | the router magic
            ecmp  | torus | slotted | 1 | the generator torus
            """)
    void aJobThatNeedsAnotherReleaseSaysWhatItLacks(
            String router, String topology, String id, int version, String lacking) {
        assertThatThrownBy(() -> Engines.simulating(spec(router, topology, new EngineVersion(id, version)), false))
                .isInstanceOf(NotServed.class)
                .hasMessageContaining(lacking);
    }
}
