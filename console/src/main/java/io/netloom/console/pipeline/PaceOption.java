package io.netloom.console.pipeline;

import io.netloom.runtime.submit.Submissions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --pace}. */
final class PaceOption {
    @Option(
            names = "--pace",
            paramLabel = "STEPS_PER_SECOND",
            description = "Slows each simulator to a rate that can be watched. The output is the same.")
    @Nullable
    Double pace;

    /** Steps a second, or 0 for no limit. */
    double value() {
        return pace == null ? 0 : Submissions.checkPace(pace);
    }
}
