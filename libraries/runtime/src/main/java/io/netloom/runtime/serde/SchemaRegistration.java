package io.netloom.runtime.serde;

import io.netloom.schemas.BadInput;
import io.netloom.schemas.avro.EventCatalogue;
import io.netloom.schemas.avro.EventType;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Registers the schemas with an Apicurio registry in the background. After a failure it goes on from where it was. */
final class SchemaRegistration implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SchemaRegistration.class);

    /** {@code NETLOOM_REGISTRY_WAIT_SECONDS}, which comes among the client's settings and is netloom's own. */
    private static final String WAIT_SETTING = "apicurio.registry.wait.seconds";

    private static final int MOST_WAIT_SECONDS = 3600;

    /** How long a start waits for the first try, how long one request may take, and the pause after a failure. */
    record Timeouts(Duration firstTry, Duration request, Duration retry) {
        static final Timeouts USUAL =
                new Timeouts(Duration.ofSeconds(5), Duration.ofSeconds(20), Duration.ofSeconds(5));
    }

    private final List<EventType> types = List.copyOf(EventCatalogue.all());
    private final AtomicInteger done = new AtomicInteger();
    private final CountDownLatch tried = new CountDownLatch(1);
    private final CountDownLatch finished = new CountDownLatch(1);
    private final Map<String, String> settings;
    private final SchemaIds ids;
    private final Timeouts timeouts;
    private final Thread thread = new Thread(this::keepTrying, "netloom-registry");
    private volatile String problem = "no answer yet";

    /** Waits a little, or as long as the settings say, so that even the first event carries the registry's id. */
    SchemaRegistration(Map<String, String> settings, SchemaIds ids, Timeouts timeouts) {
        this.settings = settings;
        this.ids = ids;
        this.timeouts = timeouts;
        Duration patience = patience(settings);
        thread.setDaemon(true);
        thread.start();
        try {
            awaitStart(patience);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static Duration patience(Map<String, String> settings) {
        String seconds = settings.getOrDefault(WAIT_SETTING, "0").strip();
        if (!seconds.matches("[0-9]{1,9}") || Integer.parseInt(seconds) > MOST_WAIT_SECONDS) {
            throw new BadInput("NETLOOM_REGISTRY_WAIT_SECONDS: \"" + seconds + "\" is not a whole number from 0 to "
                    + MOST_WAIT_SECONDS + ".");
        }
        return Duration.ofSeconds(Integer.parseInt(seconds));
    }

    private void awaitStart(Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        if (state(timeouts.firstTry()) instanceof RegistryState.AllRegistered) {
            return;
        }
        long left = deadline - System.nanoTime();
        if (left > 0) {
            LOG.warn("Waiting up to {} s for the schema registry ({}).", patience.toSeconds(), problem);
        }
        if (!finished.await(left, TimeUnit.NANOSECONDS)) {
            LOG.warn("The schema registry cannot be used ({}). Events carry fixed schema ids until it can.", problem);
        }
    }

    /** Waits at most this long for the first try to end, one way or the other. */
    RegistryState state(Duration most) throws InterruptedException {
        var unused = tried.await(most.toMillis(), TimeUnit.MILLISECONDS);
        int registered = done.get();
        return registered == types.size()
                ? new RegistryState.AllRegistered(registered)
                : new RegistryState.Unfinished(registered, types.size(), problem);
    }

    private void keepTrying() {
        try {
            while (!registerTheRest()) {
                Thread.sleep(timeouts.retry().toMillis());
            }
            finished.countDown();
            LOG.info("The schemas are registered, and events carry the registry's ids.");
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean registerTheRest() throws InterruptedException {
        try (var registry = new RegistryConnection(settings, timeouts.request())) {
            for (EventType type : types.subList(done.get(), types.size())) {
                ids.registered(type, registry.register(type.schema()));
                done.incrementAndGet();
                problem = "it is slow";
            }
            return true;
        } catch (IOException e) {
            problem = String.valueOf(e.getMessage());
            return false;
        } finally {
            tried.countDown();
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
