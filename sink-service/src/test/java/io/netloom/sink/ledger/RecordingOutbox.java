package io.netloom.sink.ledger;

import io.netloom.runtime.serde.Wire;
import io.netloom.schemas.Event;
import io.netloom.schemas.control.Presence;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.Roster;
import io.netloom.schemas.control.RunStatus;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.kafka.common.header.internals.RecordHeaders;

/** An outbox that keeps what the ledger decides. Saved state goes through the wire format, as it does in a store. */
final class RecordingOutbox implements Outbox, Surroundings {
    private static final Wire WIRE = new Wire(Map.of());

    final List<Event> published = new ArrayList<>();
    final Map<String, byte[]> store = new TreeMap<>();
    final Map<Integer, Long> trimmed = new HashMap<>();
    final Map<String, RunStatus> status = new HashMap<>();
    final CompletableFuture<Workload> stored = new CompletableFuture<>();
    Roster roster = Roster.EMPTY;
    long millis;
    int statusRecords;
    boolean hurried;
    long inputsNeededFrom = -1;
    Consumer<Event> onPublish = event -> {};

    /** One service of each role, whose writer finds its queue empty. */
    static Roster idleStack() {
        return new Roster(List.of(
                service(Presence.Role.SINK, true),
                service(Presence.Role.MLREADY, true),
                service(Presence.Role.SIMULATOR, true)));
    }

    static Presence service(Presence.Role role, boolean idle, String... working) {
        return new Presence(
                role.word(),
                role,
                Presence.Standing.SERVING,
                "host",
                "1",
                0,
                1,
                "out",
                true,
                0,
                "",
                idle,
                List.of(working));
    }

    static Request.Submitted submission(String run, String name, int episodes, int perShard, String more) {
        Sweep sweep = SweepFile.parse(
                "name: " + name + "\nreplicates: " + episodes + "\nepisodes_per_shard: " + perShard
                        + "\ndesign: {topology: grid}\n" + more,
                "test.yaml");
        return new Request.Submitted(run, name, sweep.spec(), 0, 0, null);
    }

    /** Removes and returns the published events of a type. */
    <T> List<T> take(Class<T> type) {
        List<T> found =
                published.stream().filter(type::isInstance).map(type::cast).toList();
        published.removeIf(type::isInstance);
        return found;
    }

    Ledger restart(LedgerLimits limits) {
        var ledger = new Ledger(limits, this, this);
        ledger.restore(store.values().stream()
                .map(value -> WIRE.decode(Event.class, value, new RecordHeaders()))
                .toList());
        return ledger;
    }

    @Override
    public void publish(Event event, String dataset) {
        if (event instanceof RunStatus latest) {
            status.put(latest.run(), latest);
            statusRecords++;
        } else {
            onPublish.accept(event);
            published.add(event);
        }
    }

    @Override
    public void save(String key, Event event) {
        store.put(key, WIRE.encode(event, new RecordHeaders()));
    }

    @Override
    public void forget(String key) {
        store.remove(key);
    }

    @Override
    public void trim(Map<Integer, Long> before) {
        trimmed.putAll(before);
    }

    @Override
    public void trimInputs(long before) {
        inputsNeededFrom = before;
    }

    @Override
    public void hurry() {
        hurried = true;
    }

    @Override
    public void reissued() {}

    @Override
    public CompletableFuture<Workload> load(Request.Submitted request) {
        return stored;
    }

    @Override
    public long millis() {
        return millis;
    }

    @Override
    public Roster roster() {
        return roster;
    }
}
