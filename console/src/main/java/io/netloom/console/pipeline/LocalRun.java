package io.netloom.console.pipeline;

import io.netloom.console.broker.BrokerHalt;
import io.netloom.console.terminal.Interruption;
import io.netloom.dataset.location.Location;
import io.netloom.runtime.compiler.HotCode;
import io.netloom.runtime.submit.RunFollower;
import io.netloom.runtime.submit.Submissions;
import io.netloom.schemas.control.RunStatus;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.document.Words;
import java.io.IOException;
import java.io.PrintWriter;
import org.apache.kafka.common.errors.InterruptException;
import picocli.CommandLine.ExitCode;

/** One sweep, taken to its end on a pipeline in this process. */
public record LocalRun(Sweep sweep, Location place, double pace, LocalPipeline.Setup setup) {
    private static final String RESUME = "Run the same command again to resume.";

    /** Something that lives beside the pipeline, such as the dashboard. */
    public interface Companion {
        AutoCloseable start(LocalPipeline pipeline) throws IOException;
    }

    /** Shows progress on {@code err}, and returns the exit status. Ctrl-C stops it cleanly. */
    public int execute(PrintWriter err, Companion companion) throws Exception {
        HotCode.optimiseOnly();
        Plan plan = sweep.plan();
        err.println(sweep.name() + ": " + Words.count(plan.episodes(), "episode") + " in "
                + Words.count(plan.shards(), "shard") + ", into " + place);
        BrokerHalt.explain(setup.brokerFolder(), RESUME, err);
        try (var interruption = new Interruption()) {
            try (var pipeline = new LocalPipeline(setup, err::println);
                    var beside = companion.start(pipeline)) {
                return RunOutcome.of(follow(pipeline, err), err);
            } catch (InterruptedException | InterruptException e) {
                err.println("Stopped. What is committed stays in " + place + ". " + RESUME);
                return ExitCode.SOFTWARE;
            }
        }
    }

    private RunStatus follow(LocalPipeline pipeline, PrintWriter err) throws IOException, InterruptedException {
        Submissions submissions = pipeline.submissions();
        var follower = new RunFollower(submissions, submissions.submit(sweep, pace));
        try (var progress = new RunProgress(err)) {
            while (true) {
                pipeline.checkAlive();
                RunStatus status = follower.next().orElse(null);
                if (status != null && status.blocked()) {
                    throw new IOException(status.problem() + System.lineSeparator() + RESUME);
                } else if (status != null) {
                    progress.show(status);
                    if (status.state().ended()) {
                        return status;
                    }
                }
            }
        }
    }
}
