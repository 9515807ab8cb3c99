package io.netloom.console.pipeline;

import io.netloom.schemas.BadInput;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --pace}. */
public final class PaceOption {
    @Option(
            names = "--pace",
            paramLabel = "STEPS_PER_SECOND",
            description = "Slows each simulator to a rate that can be watched. The output is the same.")
    @Nullable
    Double pace;

    /** Steps a second, or 0 for no limit. */
    double value() {
        return pace == null ? 0 : check(pace);
    }

    public static double check(double pace) {
        if (!(pace >= 0.01 && pace <= 1e9)) {
            throw new BadInput("--pace: " + pace + " is not from 0.01 to 1000000000 steps a second.");
        }
        return pace;
    }
}
