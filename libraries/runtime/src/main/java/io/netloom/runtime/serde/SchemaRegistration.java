package io.netloom.runtime.serde;

import io.apicurio.registry.resolver.client.RegistryClientFacade;
import io.apicurio.registry.resolver.client.RegistryClientFacadeFactory;
import io.apicurio.registry.resolver.config.SchemaResolverConfig;
import io.netloom.schemas.avro.EventCatalogue;
import io.netloom.schemas.avro.EventType;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.avro.Schema;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Registers the schemas with an Apicurio registry in the background, and keeps trying while it is down. */
final class SchemaRegistration implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SchemaRegistration.class);
    private static final String GROUP = "default"; // The only group that the Confluent-compatible API lists.
    private static final Duration FIRST_WAIT = Duration.ofSeconds(5);
    private static final Duration REQUEST_WAIT = Duration.ofSeconds(20);
    private static final Duration RETRY = Duration.ofSeconds(5);

    private final CountDownLatch firstTry = new CountDownLatch(1);
    private final AtomicBoolean warned = new AtomicBoolean();
    private final Thread thread;

    /** Waits a little, so that with a healthy registry even the first event carries its id. */
    SchemaRegistration(Map<String, String> settings, SchemaIds ids) {
        thread = new Thread(() -> keepTrying(settings, ids), "netloom-registry");
        thread.setDaemon(true);
        thread.start();
        try {
            if (!firstTry.await(FIRST_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
                warn("no answer yet");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void keepTrying(Map<String, String> settings, SchemaIds ids) {
        try {
            while (!tryOnce(settings, ids)) {
                Thread.sleep(RETRY.toMillis());
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean tryOnce(Map<String, String> settings, SchemaIds ids) throws InterruptedException {
        Vertx vertx = Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1).setUseDaemonThread(true));
        try {
            Map<String, Object> config = new HashMap<>(settings);
            config.put(SchemaResolverConfig.VERTX_INSTANCE, vertx);
            // The client has no timeout of its own. Closing Vert.x ends a request that hangs.
            CompletableFuture.runAsync(
                            () -> registerAll(
                                    RegistryClientFacadeFactory.create(new SchemaResolverConfig(config)), ids),
                            task -> daemon(task).start())
                    .get(REQUEST_WAIT.toMillis(), TimeUnit.MILLISECONDS);
            LOG.info("The schemas are registered, and events carry the registry's ids.");
            return true;
        } catch (ExecutionException | java.util.concurrent.TimeoutException e) {
            // Only the kind of failure is named: its message may repeat a URL that holds a password.
            warn(Objects.requireNonNullElse(e.getCause(), e).getClass().getSimpleName());
            return false;
        } finally {
            firstTry.countDown();
            vertx.close(closed -> {});
        }
    }

    private static Thread daemon(Runnable task) {
        var thread = new Thread(task, "netloom-registry-request");
        thread.setDaemon(true);
        return thread;
    }

    private static void registerAll(RegistryClientFacade client, SchemaIds ids) {
        for (EventType type : EventCatalogue.all()) {
            Schema schema = type.schema();
            long id = client.createSchema(
                            "AVRO",
                            GROUP,
                            schema.getFullName(),
                            null,
                            "FIND_OR_CREATE_VERSION",
                            false,
                            schema.toString(),
                            Set.of())
                    .getContentId();
            ids.registered(type, Math.toIntExact(id));
        }
    }

    private void warn(String why) {
        if (!warned.getAndSet(true)) {
            LOG.warn("The schema registry cannot be used ({}). Events carry fixed schema ids until it can.", why);
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
