package io.netloom.console.pipeline;

import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.submit.RunFollower;
import io.netloom.runtime.submit.Submissions;
import io.netloom.schemas.control.RunStatus;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code netloom cancel}. */
@Command(name = "cancel", description = "Stops a run. What is committed stays, and submitting again resumes.")
public final class CancelCommand implements Callable<Integer> {
    private static final Duration ANSWER_WAIT = Duration.ofSeconds(20);

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "RUN", description = "A run's id, or a dataset's name.")
    String run = "";

    @Mixin
    BootstrapOption broker = new BootstrapOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (Cluster cluster = broker.cluster();
                var submissions = new Submissions(cluster)) {
            RunStatus found = submissions.find(run);
            if (!found.state().ended()) {
                submissions.cancel(found);
            }
            String outcome = new RunFollower(submissions, found.run())
                    .awaitStatus(status -> status.state().ended(), ANSWER_WAIT)
                    .map(status -> "is " + StatusCommand.state(status) + ", with " + status.shardsCommitted() + " of "
                            + status.shardsPlanned() + " shards committed.")
                    .orElse("will be cancelled as soon as a sink is running.");
            spec.commandLine().getOut().println("Run " + found.run() + " " + outcome);
            spec.commandLine().getOut().flush();
            return ExitCode.OK;
        }
    }
}
