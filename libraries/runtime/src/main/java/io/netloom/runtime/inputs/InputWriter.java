package io.netloom.runtime.inputs;

import io.netloom.runtime.kafka.Publisher;
import io.netloom.runtime.serde.Wire;
import io.netloom.schemas.control.Input;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.StoredInput;
import io.netloom.schemas.spec.SweepSpec;
import io.netloom.sweep.document.TextFile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.header.internals.RecordHeaders;

/** Puts a sweep on {@code inputs}. */
public final class InputWriter {
    /** Up to here a sweep travels inside its request, and its graphs inside its jobs, as every release can read them. */
    private static final int LARGEST_INLINE = 64 << 10;

    private static final int CHUNK_BYTES = 512 << 10;

    /** An input carries fixed schema ids, so that its hash does not depend on a registry. */
    static final Wire FIXED_IDS = new Wire(Map.of());

    private final Publisher publisher;
    private final Duration patience;

    private record Sending(String sha256, int bytes, List<Future<RecordMetadata>> chunks) {}

    /** {@code patience} is for each chunk. */
    public InputWriter(Publisher publisher, Duration patience) {
        this.publisher = publisher;
        this.patience = patience;
    }

    /** The request for a run of the sweep. If it refers to inputs, the broker has them. */
    public Request.Submitted request(String run, String dataset, SweepSpec sweep, double pace)
            throws InterruptedException, ExecutionException, java.util.concurrent.TimeoutException {
        long millis = System.currentTimeMillis();
        if (isSmall(sweep)) {
            return new Request.Submitted(run, dataset, sweep, pace, millis, null);
        }
        Map<String, Sending> byHash = new HashMap<>();
        List<Sending> graphs = sweep.topologies().stream()
                .map(file -> send(graphOf(file), byHash))
                .toList();
        List<Input.StoredTopology> topologies = new ArrayList<>();
        for (SweepSpec.FileTopology file : sweep.topologies()) {
            topologies.add(new Input.StoredTopology(
                    file.level(), file.file(), file.sha256(), stored(graphs.get(topologies.size()))));
        }
        StoredInput whole = stored(send(new Input.SweepInput(sweep.config(), topologies, sweep.engine()), byHash));
        return new Request.Submitted(run, dataset, new SweepSpec("", List.of(), sweep.engine()), pace, millis, whole);
    }

    private static boolean isSmall(SweepSpec sweep) {
        // A job of many short episodes would repeat a graph's further inputs in each.
        if (sweep.topologies().stream().anyMatch(file -> file.graph().own() != null)) {
            return false;
        }
        long bytes = sweep.config().length();
        for (Iterator<SweepSpec.FileTopology> files = sweep.topologies().iterator();
                files.hasNext() && bytes <= LARGEST_INLINE; ) {
            bytes += bytesOf(graphOf(files.next())).length;
        }
        return bytes <= LARGEST_INLINE;
    }

    private static Input graphOf(SweepSpec.FileTopology file) {
        return new Input.GraphInput(file.nodeNames(), file.graph());
    }

    private static byte[] bytesOf(Input input) {
        return FIXED_IDS.encode(input, new RecordHeaders());
    }

    private Sending send(Input input, Map<String, Sending> byHash) {
        byte[] bytes = bytesOf(input);
        return byHash.computeIfAbsent(TextFile.sha256(bytes), hash -> {
            List<Future<RecordMetadata>> chunks = new ArrayList<>();
            for (int at = 0; at < bytes.length; at += CHUNK_BYTES) {
                byte[] piece = Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + CHUNK_BYTES));
                chunks.add(publisher.start(new Input.Chunk(hash, chunks.size(), piece), ""));
            }
            return new Sending(hash, bytes.length, chunks);
        });
    }

    private StoredInput stored(Sending sending)
            throws InterruptedException, ExecutionException, java.util.concurrent.TimeoutException {
        var offsets = new LongSummaryStatistics();
        for (Future<RecordMetadata> chunk : sending.chunks) {
            offsets.accept(chunk.get(patience.toMillis(), TimeUnit.MILLISECONDS).offset());
        }
        return new StoredInput(sending.sha256, sending.bytes, offsets.getMin(), offsets.getMax());
    }
}
