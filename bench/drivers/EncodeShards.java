import io.netloom.dataset.Dataset;
import io.netloom.dataset.ShardWriter;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code EncodeShards SWEEP EVENTS OUT PASSES} writes a dataset from events in memory, into {@code OUT/<pass>}. */
public final class EncodeShards {
    public static void main(String[] args) throws IOException {
        Sweep sweep = SweepFile.read(Path.of(args[0]));
        Plan plan = sweep.plan();
        List<List<Telemetry>> episodes = new ArrayList<>();
        for (int id = 0; id < plan.episodes(); id++) {
            episodes.add(RecordEvents.read(Path.of(args[1]), id));
        }
        System.gc();
        Passes.time(Integer.parseInt(args[3]), pass -> {
            Dataset dataset = Dataset.claim(new FolderStore(Path.of(args[2], "" + pass)), sweep);
            for (int shard = 0; shard < plan.shards(); shard++) {
                try (ShardWriter writer = dataset.newShard(shard, step -> {})) {
                    int first = plan.firstEpisode(shard);
                    episodes.subList(first, first + plan.episodeCount(shard)).forEach(events -> events.forEach(writer));
                    writer.commit();
                }
            }
        });
    }
}
