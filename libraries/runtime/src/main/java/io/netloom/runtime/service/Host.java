package io.netloom.runtime.service;

import io.netloom.runtime.kafka.Environment;
import io.netloom.schemas.BadInput;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A service that has a process to itself: its start, its health and its exit status. */
public final class Host {
    private static final Logger LOG = LoggerFactory.getLogger(Host.class);

    private volatile @Nullable Service service;

    /**
     * Runs the service until {@code awaitExit} returns, and then hands its work back. If the service ends by itself it
     * calls {@code exit}, so that whatever supervises the process starts a fresh one.
     */
    public int run(Function<Environment, Service> start, Runnable awaitExit, Runnable exit) {
        // Parts of Kafka change letter case in the default locale, which goes wrong in Turkish.
        Locale.setDefault(Locale.ROOT);
        try (Service started = start.apply(Environment.ofProcess())) {
            service = started;
            var unused = started.failure().thenAccept(cause -> {
                LOG.error("The service cannot go on.", cause);
                exit.run();
            });
            awaitExit.run();
            return started.failure().isDone() ? 1 : 0;
        } catch (BadInput e) {
            LOG.error("{}", e.getMessage());
            return 2;
        }
    }

    public boolean alive() {
        Service started = service;
        return started == null || started.alive();
    }

    public Optional<String> notReady() {
        Service started = service;
        return started == null ? Optional.of("starting") : started.notReady();
    }
}
