package io.netloom.runtime.service;

import io.netloom.schemas.SharedOutput;
import io.netloom.schemas.control.Presence;
import io.netloom.schemas.control.Roster;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.ToLongFunction;

/**
 * Keeps a service that has another folder than the stack's from taking work. The stack's folder is that of its oldest
 * serving sink, and a service has it if it sees that sink's mark.
 */
final class OutputCheck {
    private final String service;
    private final SharedOutput output;
    private String verdict = "";

    /** The sink whose mark is missing, or empty, and the offset of its word at which the mark was first missed. */
    private String missed = "";

    private long missedAt;

    private boolean certain;

    OutputCheck(String service, SharedOutput output) {
        this.service = service;
        this.output = output;
    }

    /**
     * Why the service must take no work, or empty. A mark also goes missing when its sink has just ended, or the folder
     * was just emptied. So only a sink that speaks on without one stops a service at work, and keeps it aside for good:
     * if that sink then dies, its runs must not go on in this folder.
     *
     * @param lastWord the offset of a service's latest word
     */
    String obstacle(Roster roster, ToLongFunction<String> lastWord, boolean serving) {
        Presence sink = oldestSink(roster).orElse(null);
        if (sink == null && certain) {
            return verdict;
        }
        try {
            if (sink == null || sink.service().equals(service) || output.hasMark(sink.service())) {
                certain = false;
                missed = "";
                return "";
            }
        } catch (UncheckedIOException storeAway) {
            // Work that is under way meets the same failure, and reports it to its run.
            return serving ? "" : String.valueOf(storeAway.getMessage());
        }
        long word = lastWord.applyAsLong(sink.service());
        if (!sink.service().equals(missed)) {
            missed = sink.service();
            missedAt = word;
        }
        certain |= word > missedAt;
        verdict = "its folder " + output.address() + " is not the folder " + sink.output() + " of " + sink.title()
                + ", so it takes no work. Start it with the same NETLOOM_OUTPUT, on storage that both see";
        return certain || !serving ? verdict : "";
    }

    /** A sink that is starting counts, so that of two that start together the first wins. */
    private Optional<Presence> oldestSink(Roster roster) {
        return roster.of(Presence.Role.SINK).stream()
                .filter(Presence::marked)
                .filter(sink -> sink.service().equals(service)
                        ? !certain
                        : sink.standing() == Presence.Standing.SERVING
                                || sink.problem().isEmpty())
                .findFirst();
    }
}
