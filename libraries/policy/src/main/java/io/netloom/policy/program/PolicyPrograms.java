package io.netloom.policy.program;

import io.netloom.model.Engines;
import io.netloom.model.policy.Policy;
import io.netloom.schemas.NotServed;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.Experiment.PolicyUse;
import io.netloom.schemas.telemetry.Telemetry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The policies' programs that a process runs, for any number of threads. Each stays up between episodes. */
public final class PolicyPrograms implements AutoCloseable {
    private final InstalledPolicies installed;
    private final Set<String> confirmed = ConcurrentHashMap.newKeySet();
    private final Set<PolicyProcess> all = new HashSet<>();
    private final Map<PolicyProcess, Long> idleSince = new LinkedHashMap<>();
    private boolean closed;

    public PolicyPrograms(InstalledPolicies installed) {
        this.installed = installed;
    }

    /** Throws {@link NotServed} unless the episode's policies are installed. It starts none. */
    public void admit(EpisodeSpec spec) {
        spec.experimentOrNone().policies().forEach(installed::find);
    }

    /** Simulates an episode. Beyond what an engine throws, that is {@link PolicyFailure}, {@link NotServed} or {@link CancellationException}. */
    public void simulate(String run, EpisodeSpec spec, Consumer<Telemetry> listener) {
        simulate(run, spec, UnaryOperator.identity(), listener);
    }

    void simulate(String run, EpisodeSpec spec, UnaryOperator<Policy> wrap, Consumer<Telemetry> listener) {
        List<ProgramPolicy> opened = new ArrayList<>();
        try {
            Engines.simulating(spec, false)
                    .simulate(
                            run,
                            spec,
                            router -> {
                                var policy = new ProgramPolicy(this, Objects.requireNonNull(router.policy()));
                                opened.add(policy);
                                return wrap.apply(policy);
                            },
                            listener);
        } finally {
            opened.forEach(ProgramPolicy::abandon);
        }
    }

    PolicyProcess take(PolicyUse use) {
        return takeIdle(use).orElseGet(() -> start(use));
    }

    private synchronized Optional<PolicyProcess> takeIdle(PolicyUse use) {
        Optional<PolicyProcess> found = idleSince.keySet().stream()
                .filter(process -> process.folder().sha256().equals(use.sha256()) && process.isAlive())
                .findFirst();
        found.ifPresent(idleSince::remove);
        return found;
    }

    PolicyProcess start(PolicyUse use) {
        var process = new PolicyProcess(installed.find(use));
        try {
            enlist(process);
            process.awaitReady();
            if (!process.folder().isCurrent()) {
                throw process.fail("changed its own folder as it started. The folder's hash names a policy, so"
                        + " write elsewhere, or under a name that starts with a dot");
            }
            return process;
        } catch (RuntimeException | Error e) {
            discard(process);
            throw e;
        }
    }

    private synchronized void enlist(PolicyProcess process) {
        if (closed) {
            throw new CancellationException("no more policies are run");
        }
        all.add(process);
    }

    synchronized void giveBack(PolicyProcess process) {
        idleSince.put(process, System.nanoTime());
    }

    /** Whether two of its processes have answered alike. */
    boolean isConfirmed(PolicyUse use) {
        return confirmed.contains(use.sha256());
    }

    void confirm(PolicyUse use) {
        confirmed.add(use.sha256());
    }

    void discard(PolicyProcess process) {
        process.kill();
        forget(List.of(process));
    }

    void retire(PolicyProcess process) {
        retire(List.of(process));
    }

    private void retire(List<PolicyProcess> processes) {
        PolicyProcess.dismiss(processes);
        forget(processes);
    }

    private synchronized void forget(List<PolicyProcess> processes) {
        processes.forEach(all::remove);
    }

    /** Ends those that no episode has used for this long. */
    public void retireIdle(Duration unused) {
        retire(takeIdleFor(unused));
    }

    private synchronized List<PolicyProcess> takeIdleFor(Duration unused) {
        List<PolicyProcess> found = idleSince.entrySet().stream()
                .filter(idle -> System.nanoTime() - idle.getValue() >= unused.toNanos())
                .map(Map.Entry::getKey)
                .toList();
        found.forEach(idleSince::remove);
        return found;
    }

    @Override
    public void close() {
        List<PolicyProcess> left;
        synchronized (this) {
            closed = true;
            left = List.copyOf(all);
        }
        retire(left);
    }
}
