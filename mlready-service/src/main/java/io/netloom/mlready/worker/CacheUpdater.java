package io.netloom.mlready.worker;

import static java.util.Objects.requireNonNull;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.mlready.Caches;
import io.netloom.runtime.memory.OutOfMemory;
import io.netloom.runtime.service.BrokerSession;
import io.netloom.runtime.service.Stage;
import io.netloom.runtime.service.Threads;
import io.netloom.runtime.service.Worker;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.NotServed;
import io.netloom.schemas.control.CacheState;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.ShardNotice;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.errors.InterruptException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Updates caches, one dataset at a time and in turn. Notices that arrive during an update are merged into one more. If
 * the process dies with some pending, the next shard's notice or the ledger's last one prompts the work again.
 */
final class CacheUpdater implements Worker {
    private static final Logger LOG = LoggerFactory.getLogger(CacheUpdater.class);

    private record Prompt(ShardNotice notice, DatasetStore store) {}

    private final BrokerSession session;
    private final Map<String, Prompt> pending = new LinkedHashMap<>();
    private final Thread thread;
    private volatile @Nullable Throwable failure;

    CacheUpdater(BrokerSession session) {
        this.session = session;
        thread = new Thread(this::run, "netloom-mlready-work");
        thread.setDaemon(true);
        thread.start();
    }

    synchronized void prompt(ShardNotice notice, DatasetStore store) {
        if (!notice.last() && !Dataset.promptsLook(notice.shard())) {
            return;
        }
        pending.merge(notice.run(), new Prompt(notice, store), (old, fresh) -> old.notice.last() ? old : fresh);
        notifyAll();
    }

    private synchronized Prompt next() throws InterruptedException {
        while (pending.isEmpty()) {
            wait();
        }
        return requireNonNull(pending.remove(pending.keySet().iterator().next()));
    }

    private void run() {
        try {
            while (!Thread.currentThread().isInterrupted()) {
                Prompt prompt = next();
                if (!session.board().ended(prompt.notice.run())) {
                    Progress outcome = update(prompt);
                    // An interrupt shows as a failure of whatever file was in use.
                    if (!Thread.currentThread().isInterrupted()) {
                        session.publisher().offer(outcome, prompt.notice.dataset());
                    }
                }
            }
        } catch (InterruptedException | InterruptException stopped) {
            LOG.trace("Stopped", stopped);
        } catch (RuntimeException | Error e) {
            failure = e;
        } finally {
            Caches.release();
        }
    }

    private Progress update(Prompt prompt) {
        String run = prompt.notice.run();
        long start = System.nanoTime();
        try {
            return new Progress.Cached(run, prompt.notice.last(), Caches.update(prompt.store));
        } catch (UncheckedIOException | NotServed e) {
            LOG.warn("{}", e.getMessage());
            return new Progress.Blocked(run, -1, String.valueOf(e.getMessage()));
        } catch (RuntimeException | OutOfMemoryError e) {
            // One dataset's trouble must not take the service from the others.
            String reason = e instanceof BadInput
                    ? String.valueOf(e.getMessage())
                    : "The caches cannot be built: " + OutOfMemory.explain(e);
            LOG.warn("{}", reason, e instanceof BadInput ? null : e);
            return new Progress.Cached(run, prompt.notice.last(), List.of(new CacheState("", "", 0, 0, false, reason)));
        } finally {
            Stage.CACHE.record(session.meters(), System.nanoTime() - start);
        }
    }

    @Override
    public Optional<Throwable> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public void stop() {
        thread.interrupt();
    }

    @Override
    public void close() {
        stop();
        Threads.join(thread, Duration.ofSeconds(3));
    }
}
