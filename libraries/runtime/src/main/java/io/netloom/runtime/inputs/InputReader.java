package io.netloom.runtime.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.OffsetReader;
import io.netloom.runtime.kafka.RecordsGone;
import io.netloom.runtime.kafka.Topic;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.avro.Unreadable;
import io.netloom.schemas.control.Input;
import io.netloom.schemas.control.ResolvedSweep;
import io.netloom.schemas.control.StoredInput;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.SweepSpec;
import io.netloom.sweep.document.TextFile;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.jspecify.annotations.Nullable;

/** Reads inputs back, and checks their hashes. One that is gone or damaged is a {@link BadInput}. Thread-safe. */
public final class InputReader implements AutoCloseable {
    /** Of the graphs that are kept for the next job, as they are on the wire. */
    private static final long MOST_KEPT_BYTES = 16 << 20;

    /** The latest graphs stay whatever their size, since a long series of demands is needed by job after job. */
    private static final int ALWAYS_KEPT = 4;

    private record KeptGraph(FixedGraph graph, int bytes) {}

    private final Cluster cluster;
    private final Lock lock = new ReentrantLock();
    private final Map<String, KeptGraph> kept = new LinkedHashMap<>(16, 0.75f, true);
    private long keptBytes;
    private volatile @Nullable OffsetReader reader;

    /** It connects only when it first meets a stored input. */
    public InputReader(Cluster cluster) {
        this.cluster = cluster;
    }

    /** The sweep of a request or a seal. */
    public ResolvedSweep sweep(SweepSpec inline, @Nullable StoredInput stored) {
        if (stored == null) {
            return new ResolvedSweep(inline, Map.of());
        }
        var sweep = locked(() -> read(stored, Input.SweepInput.class));
        List<SweepSpec.FileTopology> files = new ArrayList<>();
        Map<String, StoredInput> graphs = new HashMap<>();
        for (Input.StoredTopology file : sweep.topologies()) {
            var input = locked(() -> read(file.graph(), Input.GraphInput.class));
            files.add(new SweepSpec.FileTopology(
                    file.level(), file.file(), file.sha256(), input.nodeNames(), input.graph()));
            graphs.put(file.level(), file.graph());
        }
        return new ResolvedSweep(new SweepSpec(sweep.config(), files, sweep.engine()), graphs);
    }

    public FixedGraph graph(StoredInput stored) {
        return locked(() -> {
            KeptGraph found = kept.get(stored.sha256());
            if (found == null) {
                found = new KeptGraph(read(stored, Input.GraphInput.class).graph(), stored.bytes());
                kept.put(stored.sha256(), found);
                keptBytes += found.bytes;
                for (var oldest = kept.values().iterator();
                        keptBytes > MOST_KEPT_BYTES && kept.size() > ALWAYS_KEPT;
                        oldest.remove()) {
                    keptBytes -= oldest.next().bytes;
                }
            }
            return found.graph;
        });
    }

    /** Unlike a monitor, the lock lets a worker that is told to stop leave the queue for it. */
    private <T> T locked(Supplier<T> work) {
        try {
            lock.lockInterruptibly();
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        }
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }

    private <T extends Input> T read(StoredInput stored, Class<T> type) {
        OffsetReader open = reader == null ? new OffsetReader(cluster, Topic.INPUTS) : reader;
        reader = open;
        List<byte[]> pieces = new ArrayList<>();
        byte[] key = stored.sha256().getBytes(UTF_8);
        try {
            // Another submission may be sending the same input among these records.
            open.read(0, stored.first(), stored.last(), record -> {
                if (Arrays.equals(key, record.key())) {
                    var chunk = cluster.wire().decode(Input.Chunk.class, record.value(), record.headers());
                    if (chunk.index() == pieces.size()) {
                        pieces.add(chunk.bytes());
                    }
                }
            });
            ByteBuffer whole = ByteBuffer.allocate(
                    pieces.stream().mapToInt(piece -> piece.length).sum());
            pieces.forEach(whole::put);
            pieces.clear();
            byte[] bytes = whole.array();
            if (!TextFile.sha256(bytes).equals(stored.sha256())) {
                throw new Unreadable("its chunks do not have its hash");
            }
            return InputWriter.FIXED_IDS.decode(type, bytes, new RecordHeaders());
        } catch (RecordsGone | Unreadable e) {
            open.forget();
            throw new BadInput(
                    "The sweep's input " + stored.sha256() + " cannot be read from the broker: " + e.getMessage()
                            + ". Submit the sweep again.",
                    e);
        }
    }

    @Override
    public void close() {
        OffsetReader open = reader;
        if (open != null) {
            open.close();
        }
    }
}
