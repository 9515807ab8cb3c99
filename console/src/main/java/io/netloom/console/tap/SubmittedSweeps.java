package io.netloom.console.tap;

import io.netloom.runtime.inputs.InputReader;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Topic;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.spec.SweepSpec;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds a run's sweep among the last requests on {@code runs}. */
public final class SubmittedSweeps {
    private static final int REQUESTS_LOOKED_BACK = 1000;

    private SubmittedSweeps() {}

    public static Sweep of(Cluster cluster, String run) throws IOException {
        return find(cluster, run).orElseThrow(() -> new IOException("the run's sweep is gone"));
    }

    /** Empty if the broker no longer has the request, or the inputs that it names. */
    public static Optional<Sweep> find(Cluster cluster, String run) {
        List<Request.Submitted> found = new ArrayList<>();
        try (var requests = new Tail<>(cluster, Topic.RUNS, Request.class)) {
            requests.readLast(REQUESTS_LOOKED_BACK, request -> {
                if (request instanceof Request.Submitted submitted
                        && submitted.run().equals(run)) {
                    found.add(submitted);
                }
            });
        }
        return found.stream()
                .findFirst()
                .flatMap(request -> spec(cluster, request))
                .map(Sweep::of);
    }

    private static Optional<SweepSpec> spec(Cluster cluster, Request.Submitted request) {
        try (var inputs = new InputReader(cluster)) {
            return Optional.of(inputs.sweep(request.sweep(), request.stored()).spec());
        } catch (BadInput trimmed) {
            return Optional.empty();
        }
    }
}
