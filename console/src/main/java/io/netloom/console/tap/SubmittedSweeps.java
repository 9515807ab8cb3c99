package io.netloom.console.tap;

import io.netloom.runtime.inputs.InputReader;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Topic;
import io.netloom.schemas.control.Request;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Finds a run's sweep among the last requests on {@code runs}. */
public final class SubmittedSweeps {
    private static final int REQUESTS_LOOKED_BACK = 1000;

    private SubmittedSweeps() {}

    public static Sweep of(Cluster cluster, String run) throws IOException {
        List<Request.Submitted> found = new ArrayList<>();
        try (var requests = new Tail<>(cluster, Topic.RUNS, Request.class)) {
            requests.readLast(REQUESTS_LOOKED_BACK, request -> {
                if (request instanceof Request.Submitted submitted
                        && submitted.run().equals(run)) {
                    found.add(submitted);
                }
            });
        }
        Request.Submitted request =
                found.stream().findFirst().orElseThrow(() -> new IOException("the run's sweep is gone"));
        try (var inputs = new InputReader(cluster)) {
            return Sweep.of(inputs.sweep(request.sweep(), request.stored()).spec());
        }
    }
}
