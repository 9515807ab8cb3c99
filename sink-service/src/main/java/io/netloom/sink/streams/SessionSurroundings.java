package io.netloom.sink.streams;

import io.netloom.runtime.memory.OutOfMemory;
import io.netloom.runtime.service.BrokerSession;
import io.netloom.runtime.service.Threads;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.Roster;
import io.netloom.sink.ledger.Surroundings;
import io.netloom.sink.ledger.Workload;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The ledger's view of the stored sweeps and the other services. Sweeps are read one at a time, to bound the memory. */
final class SessionSurroundings implements Surroundings, AutoCloseable {
    private final BrokerSession session;
    private final ExecutorService loader =
            Executors.newSingleThreadExecutor(work -> Threads.daemon("netloom-ledger-inputs", work));

    SessionSurroundings(BrokerSession session) {
        this.session = session;
    }

    @Override
    public CompletableFuture<Workload> load(Request.Submitted request) {
        return CompletableFuture.supplyAsync(() -> read(request), loader);
    }

    private Workload read(Request.Submitted request) {
        try {
            return new Workload(session.inputs().sweep(request.sweep(), request.stored()), request.pace());
        } catch (OutOfMemoryError e) {
            throw new BadInput("The sink cannot read this sweep. " + OutOfMemory.advice(e), e);
        }
    }

    @Override
    public Roster roster() {
        return session.others().roster();
    }

    @Override
    public long millis() {
        return System.currentTimeMillis();
    }

    @Override
    public void close() {
        loader.shutdownNow();
    }
}
