package io.netloom.mlready.store.bucket;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.FetchedObject;
import io.netloom.bucket.StoreFailure;
import io.netloom.bucket.StorePauses;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/**
 * The object that names the builder at work. Its holder keeps changing it, and another takes it once it has stood still
 * for the patience by that one's own clock, so no two clocks are compared. It is set free and never deleted: a delete can
 * come late, and MinIO lets If-Match succeed on a key that is gone.
 */
final class LeaseObject implements AutoCloseable {
    private static final String KEY = ".work/lease";
    private static final String FREE = "free";
    private static final int RENEWALS_IN_PATIENCE = 5;
    private static final int MOST_REFUSALS = 10;
    private static final long POLL_MILLIS = 250;

    private final Bucket mlready;
    private final String holder = UUID.randomUUID().toString();
    private final CountDownLatch closed = new CountDownLatch(1);
    private String etag;
    private long changes;
    private volatile boolean lost;

    /** Waits for any builder that is at work. */
    LeaseObject(Bucket mlready, Duration patience) {
        this.mlready = mlready;
        etag = take(patience);
        var heart = new Thread(() -> beat(patience.dividedBy(RENEWALS_IN_PATIENCE)), "cache-lease");
        heart.setDaemon(true);
        heart.start();
    }

    static boolean isHeld(Bucket mlready) {
        return isHeld(mlready.get(KEY));
    }

    private static boolean isHeld(Optional<FetchedObject> lease) {
        return lease.filter(found -> !found.text().startsWith(FREE)).isPresent();
    }

    private String take(Duration patience) {
        Optional<String> watched = Optional.empty();
        long since = 0;
        int refusals = 0;
        while (true) {
            long asked = System.nanoTime();
            Optional<FetchedObject> lease = mlready.get(KEY);
            Optional<String> now = lease.map(found -> found.object().etag());
            if (!now.equals(watched)) {
                watched = now;
                since = System.nanoTime();
                refusals = 0;
            }
            if (!isHeld(lease) || asked - since > patience.toNanos()) {
                Optional<String> taken = mlready.swap(now, KEY, text("held"));
                if (taken.isPresent()) {
                    return taken.get();
                }
                if (++refusals == MOST_REFUSALS) {
                    throw new StoreFailure(mlready.address(KEY)
                            + ": the store keeps refusing to replace it, though it has not changed. Delete it");
                }
            }
            StorePauses.upTo(POLL_MILLIS, mlready.address(KEY));
        }
    }

    private void beat(Duration every) {
        try {
            while (!lost && !closed.await(every.toMillis(), TimeUnit.MILLISECONDS)) {
                renew();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void renew() {
        if (closed.getCount() > 0) {
            try {
                write(mlready, "held");
            } catch (StoreFailure e) {
                // Others may take over, which is safe.
                LoggerFactory.getLogger(LeaseObject.class).debug("Could not renew the lease: {}", e.getMessage());
            }
        }
    }

    /** A write that seemed to fail may have arrived, so the ETag is checked when it is refused. */
    private void write(Bucket through, String state) {
        if (!lost) {
            through.swap(Optional.of(etag), KEY, text(state))
                    .or(() -> own(through).flatMap(found -> through.swap(Optional.of(found), KEY, text(state))))
                    .ifPresent(now -> etag = now);
        }
    }

    private Optional<String> own(Bucket through) {
        Optional<String> own = through.get(KEY)
                .filter(found -> found.text().contains(holder))
                .map(found -> found.object().etag());
        if (own.isEmpty()) {
            lost = true;
        }
        return own;
    }

    /** Asks the store, unless the loss is known already. */
    boolean isLost() {
        return lost || own(mlready).isEmpty();
    }

    /** Throws unless the lease has been this builder's from its start until now. */
    void confirm() throws IOException {
        if (isLost()) {
            throw new IOException(mlready.address(KEY) + ": another builder has taken over");
        }
    }

    /** For a builder that finds its work overtaken, and must start again. */
    void giveUp() {
        close();
        lost = true;
    }

    private String text(String state) {
        return state + " " + holder + " " + changes++ + "\n";
    }

    /** Also when the thread is being stopped, so that the next builder need not wait. */
    @Override
    public void close() {
        closed.countDown();
        boolean interrupted = Thread.interrupted();
        try {
            synchronized (this) {
                write(mlready.hasty(), FREE);
            }
        } catch (StoreFailure e) {
            LoggerFactory.getLogger(LeaseObject.class).debug("The lease is left to lapse: {}", e.getMessage());
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
