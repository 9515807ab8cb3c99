package io.netloom.mlready;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.folder.FolderStore;
import io.netloom.sweep.SweepFile;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the programs that read {@code examples/sweep.yaml}'s dataset, where their packages are installed. */
class ExamplesTest {
    private static final Path EXAMPLES = Path.of("../examples");

    @TempDir
    static Path out;

    private static String run(String example, String... packages) throws Exception {
        Python.assumeInstalled(packages);
        if (!new FolderStore(out).isClaimed()) {
            SimulatedDatasets.commitAll(
                    Dataset.claim(new FolderStore(out), SweepFile.read(EXAMPLES.resolve("sweep.yaml"))));
            Caches.update(new FolderStore(out));
        }
        return Python.run(EXAMPLES.resolve(example).toString(), out.toString());
    }

    @Test
    void denormalisedValuesAreThoseOfTheDataset() throws Exception {
        var printed = run("load_caches.py", "numpy", "pyarrow");

        assertThat(printed).contains(DuckDbFolder.query(out, """
                select format('table: {} flows, of {:.2f} hops', count(*), avg(min_hops))
                from '@/data/flow_summary/*.parquet' join '@/data/episodes/*.parquet' using (episode_id) where split = 'train'
                union all (select format('longest queue is {} packets', max(list_max(queue_depth)))
                from (from '@/data/network_telemetry/*.parquet' join '@/data/episodes/*.parquet' using (episode_id)
                      where split = 'train' and router = 'potential' order by episode_id desc, step desc limit 12 offset 3))
                union all (select format('and {} queued packets', list_sum(queue_depth)::int)
                from '@/data/network_telemetry/*.parquet' where episode_id = 0 and router = 'shortest_path' and step = 10)"""));
    }

    @Test
    void routersAreComparedAtEachLoad() throws Exception {
        var lines =
                run("compare_routers.py", "duckdb", "numpy", "pyarrow").lines().toList();

        var loss = DuckDbFolder.query(out, """
                select format('{:.2f}%', 100 * avg(loss_ratio)) from '@/data/router_summary/*.parquet'
                join '@/data/episodes/*.parquet' using (episode_id) where router = 'ecmp' and load_level = 'heavy'""");
        assertThat(lines).hasSize(11).anyMatch(line -> line.matches("heavy +ecmp +" + loss.get(0) + ".*"));
    }

    @Test
    void onAnUnseenTopologyTheModelBeatsGuessingThatTheQueueStays() throws Exception {
        var line = run("train_congestion.py", "torch_geometric", "pyarrow")
                .lines()
                .filter(it -> it.startsWith("unseen_topology"))
                .findFirst();

        double[] errors = Stream.of(line.orElseThrow().split(" +", -1))
                .skip(1)
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertThat(errors[0]).as("RMSE").isLessThan(errors[2]);
        assertThat(errors[1]).as("MAE").isLessThan(errors[3]);
    }
}
