package io.netloom.console.pipeline;

import io.netloom.schemas.BadInput;
import io.netloom.schemas.control.RunStatus;
import java.io.PrintWriter;
import picocli.CommandLine.ExitCode;

/** How an ended run becomes an exit status. */
final class RunOutcome {
    private RunOutcome() {}

    /** Says what went wrong, if anything did. */
    static int of(RunStatus status, PrintWriter err) {
        if (status.state() == RunStatus.State.DONE) {
            return ExitCode.OK;
        }
        if (status.state() == RunStatus.State.REFUSED) {
            throw new BadInput(String.join("\n", status.errors()));
        }
        status.errors().forEach(err::println);
        err.println(
                "Run " + status.run() + (status.state() == RunStatus.State.CANCELLED ? " was cancelled. " : " failed. ")
                        + status.shardsCommitted() + " of " + status.shardsPlanned()
                        + " shards are committed, and the same sweep resumes from them.");
        return ExitCode.SOFTWARE;
    }
}
