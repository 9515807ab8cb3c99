import io.netloom.model.Engines;
import io.netloom.runtime.serde.Wire;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.sweep.Plan;
import io.netloom.sweep.SweepFile;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.common.header.internals.RecordHeaders;

/** {@code RecordEvents SWEEP FOLDER} simulates a sweep once, into a file of events for each episode. */
public final class RecordEvents {
    private static final Wire WIRE = new Wire(Map.of());

    public static void main(String[] args) {
        Plan plan = SweepFile.read(Path.of(args[0])).plan();
        IntStream.range(0, plan.episodes()).parallel().forEach(id -> {
            List<byte[]> values = new ArrayList<>();
            Engines.usual()
                    .simulate("bench", plan.episode(id), event -> values.add(WIRE.encode(event, new RecordHeaders())));
            try (var out =
                    new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(Path.of(args[1], "" + id))))) {
                out.writeInt(values.size());
                for (byte[] value : values) {
                    out.writeInt(value.length);
                    out.write(value);
                }
            } catch (IOException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    static List<Telemetry> read(Path folder, int episode) throws IOException {
        List<Telemetry> events = new ArrayList<>();
        try (var in =
                new DataInputStream(new BufferedInputStream(Files.newInputStream(folder.resolve("" + episode))))) {
            for (int left = in.readInt(); left > 0; left--) {
                events.add(WIRE.decode(Telemetry.class, in.readNBytes(in.readInt()), new RecordHeaders()));
            }
        }
        return events;
    }
}
