package io.netloom.policy.program;

import io.netloom.sweep.policy.PolicyFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A policy's process, and those that it starts. These are noted while it lives, since they are nobody's once it has ended. */
final class ProcessTree {
    /** A sum's last bits depend on the threads that share it, and a set's order on the seed of its hashes. */
    private static final Map<String, String> FOR_EQUAL_ANSWERS =
            Map.of("OMP_NUM_THREADS", "1", "MKL_NUM_THREADS", "1", "OPENBLAS_NUM_THREADS", "1", "PYTHONHASHSEED", "0");

    private static final long NANOS_BETWEEN_LOOKS = 250_000_000;

    private final Process root;
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();
    private long lookedAt = System.nanoTime();

    ProcessTree(PolicyFolder folder) throws IOException {
        List<String> command = new ArrayList<>(folder.command());
        if (command.get(0).contains("/")) {
            command.set(0, folder.path().resolve(command.get(0)).toString());
        }
        var builder = new ProcessBuilder(command).directory(folder.path().toFile());
        // They may hold the cluster's passwords.
        builder.environment().keySet().removeIf(name -> name.startsWith("NETLOOM_"));
        FOR_EQUAL_ANSWERS.forEach(builder.environment()::putIfAbsent);
        root = builder.start();
    }

    Process root() {
        return root;
    }

    /** A look reads the system's whole table of processes. */
    void lookIfDue() {
        if (System.nanoTime() - lookedAt > NANOS_BETWEEN_LOOKS) {
            look();
        }
    }

    void look() {
        descendants.removeIf(process -> !process.isAlive());
        root.descendants().forEach(descendants::add);
        lookedAt = System.nanoTime();
    }

    void kill() {
        look();
        // Through its handle: the process's own method would also wait for its streams.
        root.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }
}
