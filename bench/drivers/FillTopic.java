import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.StepHeaders;
import io.netloom.runtime.kafka.Topic;
import io.netloom.runtime.kafka.Topics;
import io.netloom.schemas.avro.EventCatalogue;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.internals.RecordHeaders;

/**
 * {@code FillTopic BOOTSTRAP SWEEP EVENTS OUT} publishes recorded events as one simulator would, to a new broker. It
 * writes {@code OUT/attempts} for {@link DrainTopic}, and {@code OUT/schemas} for Flink.
 */
public final class FillTopic {
    private static final Map<String, Object> BATCHING = Map.of("batch.size", 1 << 18, "linger.ms", 50);

    public static void main(String[] args) throws IOException {
        List<String> attempts = new ArrayList<>();
        Map<Integer, String> schemas = new TreeMap<>();
        try (Cluster cluster = Cluster.embedded(args[0]);
                Topics topics = new Topics(cluster);
                var producer = cluster.producer("bench", BATCHING)) {
            topics.ensure();
            int episodes = SweepFile.read(Path.of(args[1])).plan().episodes();
            long offset = 0;
            for (int id = 0; id < episodes; id++) {
                List<Telemetry> events = RecordEvents.read(Path.of(args[2]), id);
                CRC32C checksum = new CRC32C();
                long bytes = 0;
                for (Telemetry event : events) {
                    var headers = new RecordHeaders().add(StepHeaders.of("attempt" + id));
                    byte[] value = cluster.wire().encode(event, headers);
                    checksum.update(value);
                    bytes += value.length;
                    schemas.computeIfAbsent(
                            ByteBuffer.wrap(value).getInt(1),
                            known -> known + " " + EventCatalogue.of(event).schema());
                    producer.send(new ProducerRecord<>(
                            cluster.names().of(Topic.STEPS), 0, Topic.key(event, "bench"), value, headers));
                }
                attempts.add(offset + " " + events.size() + " " + bytes + " " + checksum.getValue());
                offset += events.size();
            }
        }
        Files.write(Path.of(args[3], "attempts"), attempts);
        Files.write(Path.of(args[3], "schemas"), schemas.values());
    }
}
