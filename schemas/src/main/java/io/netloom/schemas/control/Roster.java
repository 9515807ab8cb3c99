package io.netloom.schemas.control;

import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The services that have spoken lately, oldest first. Those of release 515fbf8 never speak, and so are not in it. */
public record Roster(List<Presence> services) {
    public static final Roster EMPTY = new Roster(List.of());

    public List<Presence> of(Presence.Role role) {
        return services.stream().filter(service -> service.role() == role).toList();
    }

    public List<Presence> serving(Presence.Role role) {
        return of(role).stream()
                .filter(service -> service.standing() == Presence.Standing.SERVING)
                .toList();
    }

    public int workers(Presence.Role role) {
        return serving(role).stream().mapToInt(Presence::workers).sum();
    }

    /** The simulators that had an episode of this run when they last spoke. Empty if only the ledger hears from any. */
    public Optional<Integer> simulatorsOn(RunStatus run) {
        List<Presence> simulators = of(Presence.Role.SIMULATOR);
        return simulators.isEmpty() && run.simulators() > 0
                ? Optional.empty()
                : Optional.of(simulators.stream()
                        .mapToInt(service -> Collections.frequency(service.working(), run.run()))
                        .sum());
    }

    /** The id that a simulator has in {@link Progress}. */
    public static String simulatorId(String service, int worker) {
        return service + "/" + worker;
    }

    public boolean hasSimulator(String id) {
        return services.stream().anyMatch(presence -> id.startsWith(presence.service() + "/"));
    }

    /** Whether a sink holds the ledger, and it is getting through its input. */
    public boolean ledgerAdvances() {
        return of(Presence.Role.SINK).stream().anyMatch(sink -> sink.working().contains(Presence.LEDGER));
    }

    /** Why no service of the role takes work and is ready, as a clause. Empty if one is. */
    public Optional<String> lacking(Presence.Role role) {
        if (serving(role).stream().anyMatch(service -> service.problem().isEmpty())) {
            return Optional.empty();
        }
        return Optional.of(troubled(role).orElse(of(role).isEmpty() ? "none is running" : "it is starting"));
    }

    /** What is wrong with the first service of the role that has a problem, as a clause. */
    public Optional<String> troubled(Presence.Role role) {
        return of(role).stream()
                .filter(service -> !service.problem().isEmpty())
                .findFirst()
                .map(service -> service.title() + " is not ready: " + service.problem());
    }
}
