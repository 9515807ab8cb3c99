import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netloom.dataset.store.folder.OutputFolder;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.service.BrokerSession;
import io.netloom.schemas.control.Attempt;
import io.netloom.schemas.control.Presence;
import io.netloom.schemas.control.Seal;
import io.netloom.sink.writer.SealWriter;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * {@code DrainTopic BOOTSTRAP SWEEP ATTEMPTS OUT PASSES} hands the sink's own writer a seal for each shard that {@link
 * FillTopic} published, so that it commits the dataset {@code OUT/<pass>}.
 */
public final class DrainTopic {
    public static void main(String[] args) throws IOException {
        Sweep sweep = SweepFile.read(Path.of(args[1]));
        Plan plan = sweep.plan();
        List<Attempt> attempts = new ArrayList<>();
        for (String line : Files.readAllLines(Path.of(args[2]))) {
            long[] n = Arrays.stream(line.split(" ")).mapToLong(Long::parseLong).toArray();
            int id = attempts.size();
            attempts.add(new Attempt(id, "attempt" + id, 0, n[0], n[0] + n[1] - 1, (int) n[1], n[2], n[3]));
        }
        Cluster cluster = Cluster.embedded(args[0]);
        var session = new BrokerSession("bench", Presence.Role.SINK, cluster, new SimpleMeterRegistry());
        SealWriter writer = new SealWriter(session, new OutputFolder(Path.of(args[3]), null), step -> {});
        Passes.time(Integer.parseInt(args[4]), pass -> {
            String name = Integer.toString(pass);
            writer.work(new Seal.OpenDataset(name, name, sweep.spec(), null));
            for (int shard = 0; shard < plan.shards(); shard++) {
                int first = plan.firstEpisode(shard);
                var window = attempts.subList(first, first + plan.episodeCount(shard));
                writer.work(new Seal.WholeShard(name, name, sweep.identity(), shard, window));
            }
        });
        System.exit(0);
    }
}
