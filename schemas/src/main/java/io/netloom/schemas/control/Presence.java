package io.netloom.schemas.control;

import io.netloom.schemas.Event;
import java.util.List;
import java.util.Locale;

/**
 * A service's word on itself, on {@code services}, every two seconds. It explains waits, and decides no row.
 *
 * @param service an id that lasts as long as the process
 * @param joined the offset of the service's first word, which orders services by age, or -1 in that word itself
 * @param output the address of its folder, and empty for a simulator
 * @param marked whether its mark is in that folder
 * @param retainedBytes for a sink, the size of {@code steps} at which it opens no more shards
 * @param problem what is wrong with it; empty if nothing is
 * @param idle whether it has a free worker and finds its queue empty
 * @param working the keys of the work that it has taken and that is advancing, {@link #LEDGER} among them. For simulators, the run of each one that has an episode
 */
public record Presence(
        String service,
        Role role,
        Standing standing,
        String host,
        String version,
        long joined,
        int workers,
        String output,
        boolean marked,
        long retainedBytes,
        String problem,
        boolean idle,
        List<String> working)
        implements Event {

    /** The ledger's key in {@link #working}. */
    public static final String LEDGER = "ledger";

    public enum Role {
        SIMULATOR,
        SINK,
        MLREADY;

        /** The service's name in messages. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public enum Standing {
        /** It takes work. */
        SERVING,
        /** It takes none: it is starting, or has a problem. */
        ASIDE,
        LEFT
    }

    @Override
    public String run() {
        return "";
    }

    /** Such as "sink 3f9a0c21d7be on lab-2". */
    public String title() {
        return role.word() + " " + service + " on " + host;
    }

    public Presence joinedAt(long offset) {
        return new Presence(
                service,
                role,
                standing,
                host,
                version,
                offset,
                workers,
                output,
                marked,
                retainedBytes,
                problem,
                idle,
                working);
    }
}
