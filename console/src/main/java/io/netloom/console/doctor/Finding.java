package io.netloom.console.doctor;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * What one check found. Neither text ends in a full stop.
 *
 * @param mend what to do about it; empty if there is nothing to do
 */
public record Finding(Verdict verdict, String detail, String mend) {
    /** From best to worst. */
    public enum Verdict {
        OK,
        NOT_CHECKED,
        WARNING,
        FAILED;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Finding ok(String detail) {
        return new Finding(Verdict.OK, detail, "");
    }

    static Finding warning(String detail, String mend) {
        return new Finding(Verdict.WARNING, detail, mend);
    }

    static Finding failed(String detail, String mend) {
        return new Finding(Verdict.FAILED, detail, mend);
    }

    /** From a message of the services' kind, whose last sentence says what to do. */
    static Finding failed(String message) {
        int last = message.lastIndexOf(". ");
        return last < 0
                ? failed(message, "See the log of the broker, or of the service that is named")
                : failed(message.substring(0, last), message.substring(last + 2));
    }

    static Finding notChecked(String why) {
        return new Finding(Verdict.NOT_CHECKED, why, "");
    }

    /** Several as one, with the worst verdict. */
    static Finding all(List<Finding> findings) {
        return new Finding(
                Collections.max(findings.stream().map(Finding::verdict).toList()),
                findings.stream().map(Finding::detail).collect(Collectors.joining("; ")),
                findings.stream()
                        .map(Finding::mend)
                        .filter(mend -> !mend.isEmpty())
                        .distinct()
                        .collect(Collectors.joining(". ")));
    }

    boolean isFailure() {
        return verdict == Verdict.FAILED;
    }
}
