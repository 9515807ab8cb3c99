package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.bucket.LastingPorts;
import io.netloom.runtime.scratch.TemporaryFolders;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A {@code netloom broker} process. */
public final class OneBroker implements Brokers {
    private static final String ADDRESS = "(127.0.0.1:\\d+)\n";

    private final Path data;
    private final int port = LastingPorts.pick();
    private final String bootstrap;
    private Child child;
    private CompletableFuture<?> resumed = CompletableFuture.completedFuture(null);

    public OneBroker(Path data) {
        this.data = data;
        child = Child.netloom("broker", "--port", port, "--data", data);
        bootstrap = child.awaitOutput(ADDRESS);
    }

    @Override
    public String bootstrap() {
        return bootstrap;
    }

    public Child child() {
        return child;
    }

    public void restart(boolean keepData) {
        child.close();
        if (!keepData) {
            TemporaryFolders.delete(data);
        }
        child = Child.netloom("broker", "--port", port, "--data", data);
    }

    @Override
    public void awaitRecovery() {
        resumed.join();
        child.awaitOutput(ADDRESS);
        assertThat(child.alive())
                .as("the broker ended by itself:%n%s%s", child.out(), child.err())
                .isTrue();
    }

    @Override
    public void kill() {
        restart(true);
    }

    @Override
    public void pause(Duration length) {
        Child paused = child;
        paused.signal("STOP");
        resumed = CompletableFuture.runAsync(
                () -> paused.signal("CONT"),
                CompletableFuture.delayedExecutor(length.toMillis(), TimeUnit.MILLISECONDS));
    }

    @Override
    public void close() {
        child.close();
    }
}
