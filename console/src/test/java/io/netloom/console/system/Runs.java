package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.runtime.submit.Submissions;
import io.netloom.schemas.control.RunStatus;
import io.netloom.schemas.control.RunStatus.State;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.util.function.Predicate;

/** Small sweeps, and waits on their runs. */
final class Runs {
    static final String CACHES = "caches: [flow_delay, queue_forecast, congestion_graph]\n";

    private Runs() {}

    /** Episodes of 100 step events, with failures, in shards of three. */
    static String yaml(String name, int episodes, String more) {
        return """
                name: %s
                steps: 50
                replicates: %d
                episodes_per_shard: 3
                routers: [ecmp, potential]
                design: {topology: waxman, size: 12, load_level: heavy, dynamics_level: severe}
                """.formatted(name, episodes) + more;
    }

    static Sweep sweep(String name, int episodes, String more) {
        return SweepFile.parse(yaml(name, episodes, more), name + ".yaml");
    }

    static RunStatus until(Submissions submissions, String run, Predicate<RunStatus> wanted) {
        return Waits.until(
                        () -> submissions.board().run(run),
                        status -> status.filter(wanted).isPresent())
                .orElseThrow();
    }

    static RunStatus ended(Submissions submissions, String run) {
        return until(submissions, run, status -> status.state().ended());
    }

    static RunStatus done(Submissions submissions, String run) {
        RunStatus status = ended(submissions, run);
        assertThat(status.state()).as("%s", status).isEqualTo(State.DONE);
        return status;
    }
}
