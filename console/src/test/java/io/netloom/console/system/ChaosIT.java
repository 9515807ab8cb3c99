package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.bucket.LocalStore;
import io.netloom.schemas.control.RunStatus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.awaitility.core.ConditionTimeoutException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Kills and pauses simulators, sinks, mlready and the broker at random while sweeps run, and compares every file with
 * an undisturbed run's. The first faults are one of each kind, whatever the seed.
 * {@code -Dfaults} and {@code -Dseed} make the long form. With {@code -Dbrokers=3}, the broker that is hit is a
 * leader in a cluster of three. With {@code -Dstore=MINIO} or {@code SEAWEEDFS}, the output is a bucket, no two services
 * share a disk, and the store is killed and paused too.
 */
class ChaosIT {
    private static final long SEED = Long.getLong("seed", 1);
    private static final String BROKERS = System.getProperty("brokers", "1");
    private static final int EPISODES = 32;
    private static final List<String> SERVICES = List.of("simulator", "simulator", "sink", "sink", "mlready");

    private record ChaosFault(String victim, boolean kill) {}

    @TempDir
    Path folder;

    private final Random random = new Random(SEED);
    private final List<ServiceProcess> services = new ArrayList<>();
    private final Map<Child, CompletableFuture<?>> paused = new HashMap<>();
    private final Map<String, Integer> dealt = new TreeMap<>();
    private final List<String> runs = new ArrayList<>();
    private final List<RunFolder> outputs = new CopyOnWriteArrayList<>();
    private final AtomicBoolean over = new AtomicBoolean();
    private final List<String> victims = new ArrayList<>(List.of("simulator", "sink", "mlready", "broker"));
    private int faults;
    private ChaosBucket bucket;

    Optional<LocalStore.Kind> store() {
        return Optional.ofNullable(System.getProperty("store")).map(LocalStore.Kind::valueOf);
    }

    @BeforeEach
    void startStore() {
        store().ifPresent(kind -> {
            bucket = new ChaosBucket(kind, folder.resolve("store"));
            victims.add("store");
        });
        faults = Integer.getInteger("faults", 2 * victims.size());
    }

    @AfterEach
    void stopStore() {
        if (bucket != null) {
            bucket.close();
        }
    }

    private ServiceProcess start(Stack stack, String kind) {
        return stack.start(kind, bucket == null ? Map.of() : bucket.settingsOfAService());
    }

    /** From a bucket, it is a copy that has just been brought up to date. */
    private RunFolder seen(RunFolder output) throws IOException {
        return bucket == null ? output : bucket.mirror(output);
    }

    @Test
    void everyRunEndsWithTheSameBytesAndAReaderNeverMeetsHalfAShard() throws Exception {
        assertThat(BROKERS).as("-Dbrokers").isIn("1", "3");
        Map<String, String> reference = RunFolder.undisturbed(folder, Runs.yaml("reference", EPISODES, Runs.CACHES))
                .hashes();
        Path data = folder.resolve("brokers");
        Brokers brokers = BROKERS.equals("3") ? new ThreeBrokers(data) : new OneBroker(data);
        try (var stack = new Stack(folder, 6, brokers)) {
            SERVICES.forEach(kind -> services.add(start(stack, kind)));
            CompletableFuture<Long> reader = CompletableFuture.supplyAsync(() -> readUntilOver(reference));
            try {
                List<ChaosFault> deck = new ArrayList<>();
                for (int fault = 0; fault < faults && !reader.isDone(); fault++) {
                    if (fault % 4 == 0) {
                        awaitProgress(stack, brokers);
                    }
                    strike(stack, brokers, draw(deck));
                }
                paused.values().forEach(CompletableFuture::join);
                brokers.awaitRecovery();
                runs.forEach(run -> Runs.done(stack.submissions, run));
            } catch (ConditionTimeoutException e) {
                // Each service's log then ends with what its threads were doing.
                services.forEach(service -> service.child().signal("QUIT"));
                after(1000, () -> {}).join();
                throw new AssertionError(
                        "stuck after " + dealt + ": "
                                + stack.submissions.board().runs(),
                        e);
            } finally {
                over.set(true);
            }
            long filesRead = reader.join();
            assertThat(filesRead).isPositive();
            assertEveryKindWasDealt();
            if (brokers instanceof ThreeBrokers three) {
                assertThat(three.moves())
                        .hasSize(dealt.getOrDefault("kill broker", 0) + dealt.getOrDefault("pause broker", 0));
                three.moves().forEach(System.out::println);
            }
            for (RunFolder output : outputs) {
                assertThat(seen(output).hashes())
                        .as("%s, with seed %d", output, SEED)
                        .isEqualTo(reference);
                assertThat(output.fingerprint()).isEqualTo(outputs.get(0).fingerprint());
            }
            System.out.printf(
                    "Faults %s: %d runs of %d files each are identical. The reader checked %d files.%n",
                    dealt, runs.size(), reference.size(), filesRead);
        }
    }

    /** A run of fewer faults than there are kinds repeats none. */
    private void assertEveryKindWasDealt() {
        List<String> kinds = victims.stream()
                .flatMap(victim -> Stream.of("kill " + victim, "pause " + victim))
                .toList();
        assertThat(dealt.keySet())
                .as("the kinds of fault dealt with seed %d", SEED)
                .isSubsetOf(kinds)
                .hasSize(Math.min(faults, kinds.size()));
    }

    /** The deck holds each kind of fault once, and is shuffled anew only when it is empty. */
    private ChaosFault draw(List<ChaosFault> deck) {
        if (deck.isEmpty()) {
            for (String victim : victims) {
                deck.add(new ChaosFault(victim, true));
                deck.add(new ChaosFault(victim, false));
            }
            Collections.shuffle(deck, random);
        }
        return deck.remove(0);
    }

    /** The place in {@link #SERVICES} of any one service of this kind. */
    private int anyOf(String kind) {
        return random.nextInt(SERVICES.indexOf(kind), SERVICES.lastIndexOf(kind) + 1);
    }

    private void strike(Stack stack, Brokers brokers, ChaosFault fault) {
        if (fault.victim().equals("broker")) {
            strikeBroker(brokers, fault);
        } else if (fault.victim().equals("store")) {
            strikeStore(fault);
        } else {
            strikeService(stack, fault);
        }
        dealt.merge((fault.kill() ? "kill " : "pause ") + fault.victim(), 1, Integer::sum);
    }

    private void strikeBroker(Brokers brokers, ChaosFault fault) {
        brokers.awaitRecovery();
        after(random.nextInt(1500), () -> {}).join();
        int pauseMillis = pauseMillis();
        if (fault.kill()) {
            brokers.kill();
        } else {
            brokers.pause(Duration.ofMillis(pauseMillis));
        }
    }

    private void strikeStore(ChaosFault fault) {
        after(random.nextInt(1500), () -> {}).join();
        LocalStore store = bucket.store();
        if (fault.kill()) {
            store.kill();
            after(pauseMillis(), store::restart).join();
        } else {
            Child.signal("STOP", store.pid());
            after(pauseMillis(), () -> Child.signal("CONT", store.pid())).join();
        }
    }

    private void strikeService(Stack stack, ChaosFault fault) {
        int place = anyOf(fault.victim());
        Child child = services.get(place).child();
        paused.getOrDefault(child, CompletableFuture.completedFuture(null)).join();
        child.awaitOutput("(Listening on)");
        assertThat(child.alive())
                .as("a process ended by itself:%n%s%s", child.out(), child.err())
                .isTrue();
        after(random.nextInt(1500), () -> {}).join();
        int pauseMillis = pauseMillis();
        if (fault.kill()) {
            child.close();
            services.set(place, start(stack, fault.victim()));
        } else {
            child.signal("STOP");
            paused.put(child, after(pauseMillis, () -> child.signal("CONT")));
        }
    }

    private int pauseMillis() {
        return 500 + random.nextInt(9000);
    }

    /** Keeps two runs going, and lets the next faults wait until the pipeline has got further, so they hit work. */
    private void awaitProgress(Stack stack, Brokers brokers) {
        int before = progress(stack);
        Waits.until(() -> {
            if (runs.stream()
                            .filter(run -> !stack.submissions.board().ended(run))
                            .count()
                    < 2) {
                String name = "round-" + runs.size();
                brokers.awaitRecovery();
                runs.add(stack.submissions.submit(Runs.sweep(name, EPISODES, Runs.CACHES), 1000));
                outputs.add(new RunFolder(stack.output.resolve(name)));
            }
            return progress(stack) > before + 1;
        });
    }

    private static int progress(Stack stack) {
        return stack.submissions.board().runs().stream()
                .mapToInt(RunStatus::shardsCommitted)
                .sum();
    }

    private long readUntilOver(Map<String, String> reference) {
        long files = 0;
        try {
            while (!over.get()) {
                List<RunFolder> all = List.copyOf(outputs);
                for (RunFolder output : all.subList(Math.max(0, all.size() - 3), all.size())) {
                    files += seen(output).checkAgainst(reference);
                    for (Path cache : output.caches()) {
                        assertThat(new RunFolder(cache).json("cache.json").has("complete"))
                                .isTrue();
                    }
                }
                after(100, () -> {}).join();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    private static CompletableFuture<Void> after(int millis, Runnable action) {
        return CompletableFuture.runAsync(action, CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS));
    }
}
