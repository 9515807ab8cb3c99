package io.netloom.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class BundledSweepsTest {
    @Test
    void theDemoIsTheOneThatComposeSubmits() {
        assertThat(SweepFile.demo().configJson())
                .isEqualTo(SweepFile.read(Path.of("../sweeps/demo.yaml")).configJson());
    }

    @Test
    void theDemoShowsEveryRouterAndSplit() {
        Sweep demo = Sweep.of(SweepFile.demo().spec());
        assertThat(demo.routers()).isEqualTo(BuiltIn.ROUTERS);
        assertThat(demo.plan().splits()).containsExactly("train", "validation", "test");
        assertThat(demo.plan().episodes() * demo.steps() * demo.routers().size())
                .isEqualTo(240_000);
    }
}
