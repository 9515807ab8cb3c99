package io.netloom.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BundledSweepsTest {

    @Test
    void theDemoShowsEveryRouterAndSplit() {
        Sweep demo = Sweep.of(SweepFile.demo().spec());
        assertThat(demo.routers()).containsExactly("shortest_path", "ecmp", "adaptive", "backpressure", "potential");
        assertThat(demo.plan().splits()).containsExactly("train", "validation", "test");
        assertThat(demo.plan().episodes() * demo.steps() * demo.routers().size())
                .isEqualTo(240_000);
    }
}
