package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netloom.runtime.kafka.ShareGroup;
import io.netloom.runtime.kafka.Topic;
import io.netloom.runtime.kafka.Topics;
import io.netloom.runtime.service.Service;
import io.netloom.runtime.submit.Submissions;
import io.netloom.schemas.control.Job;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.RunStatus;
import io.netloom.schemas.control.Seal;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.simulator.worker.Simulators;
import io.netloom.sink.ledger.LedgerLimits;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Many simulators, many tiny episodes and shards, and many runs. */
class ScaleIT {
    private static final int EPISODES = 400;
    private static final int SHARD_EPISODES = 100;

    /** Steps a second at which an episode is long enough to be a job of its own. */
    private static final double SLOW = 8;

    @TempDir
    static Path folder;

    private static PipelineParts parts;
    private static Submissions submissions;
    private static Service sink;
    private static String referenceRun;
    private static Map<String, String> reference;

    @BeforeAll
    static void start() throws IOException {
        parts = new PipelineParts(folder);
        submissions = parts.submissions;
        // A patience that is shorter than the time that the last of many runs waits in the queues.
        sink = parts.sink(new LedgerLimits(Duration.ofSeconds(5), Duration.ofSeconds(5), Long.MAX_VALUE));
        try (Service simulator = parts.simulators(1)) {
            referenceRun = submit("one", EPISODES, SHARD_EPISODES, 0);
            Runs.done(submissions, referenceRun);
        }
        reference = parts.dataset("one").hashes();
    }

    @AfterAll
    static void stop() {
        sink.close();
        parts.close();
    }

    private static String yaml(String name, int episodes, int perShard) {
        return """
                name: %s
                steps: 5
                replicates: %d
                episodes_per_shard: %d
                routers: [ecmp]
                design: {topology: grid, size: 9}
                """.formatted(name, episodes, perShard);
    }

    private static String submit(String name, int episodes, int perShard, double pace) throws IOException {
        return submissions.submit(SweepFile.parse(yaml(name, episodes, perShard), name + ".yaml"), pace);
    }

    /** The episodes of each job, in the order of the topic. */
    private static List<List<Integer>> jobs(String run) {
        return parts.events(Topic.JOBS, run, Job.class)
                .map(job -> job.episodes().stream().map(EpisodeSpec::episodeId).toList())
                .toList();
    }

    @Test
    void aHundredSimulatorsOfOneProcessAllWorkAtOnceAsOneMemberOfTheGroup() throws IOException {
        try (Service simulators = parts.simulators(100);
                var topics = new Topics(parts.cluster)) {
            // At this pace no episode ends, so each simulator that has spoken still has its job.
            String run = submit("held", EPISODES, SHARD_EPISODES, 0.01);

            Waits.until(
                    () -> parts.events(Topic.PROGRESS, run, Progress.Alive.class)
                            .map(Progress.Alive::simulator)
                            .distinct()
                            .count(),
                    working -> working == 100);

            assertThat(topics.members(ShareGroup.SIMULATORS)).hasSize(1);
            RunStatus status = Runs.until(submissions, run, now -> now.simulators() >= 100);
            assertThat(status.episodesDone()).isZero();
            submissions.cancel(status);
            Runs.ended(submissions, run);
        }
    }

    @Test
    void aHundredSimulatorsWithAJobForEachEpisodeGiveTheBytesOfOneWithSeveralInAJob() throws IOException {
        try (Service simulators = parts.simulators(100)) {
            String run = submit("hundred", EPISODES, SHARD_EPISODES, SLOW);
            Runs.done(submissions, run);

            assertThat(jobs(run)).hasSizeGreaterThanOrEqualTo(EPISODES).allMatch(job -> job.size() == 1);
        }

        assertThat(jobs(referenceRun)).hasSizeLessThan(EPISODES / 4);
        assertThat(parts.dataset("hundred").hashes()).isEqualTo(reference);
    }

    @Test
    void jobsThatSpanTinyShardsGiveTheBytesOfAJobForEachEpisode() throws IOException {
        try (Service simulators = parts.simulators(4)) {
            String singly = submit("shards-singly", 24, 1, SLOW);
            Runs.done(submissions, singly);
            String together = submit("shards-together", 24, 1, 0);
            Runs.done(submissions, together);

            assertThat(jobs(singly)).allMatch(job -> job.size() == 1);
            assertThat(jobs(together)).anyMatch(job -> job.size() > 1);
        }

        assertThat(parts.dataset("shards-together").hashes())
                .containsKey("data/_commits/part-00023.json")
                .isEqualTo(parts.dataset("shards-singly").hashes());
    }

    @Test
    void aSimulatorThatStopsInsideAJobHandsTheRestBackAndNothingIsReissued() throws IOException {
        String run = submit("stopped", EPISODES, SHARD_EPISODES, 200);
        // A stop may fall between two jobs, and then it takes another.
        for (int stops = 0; stops < 5 && rests(run).isEmpty(); stops++) {
            // While the ledger still counts a simulator that has left the roster, each job has one episode.
            Runs.until(submissions, run, status -> status.simulators() == 0);
            var meters = new SimpleMeterRegistry();
            try (Service simulators = Simulators.start(parts.cluster, meters, 3)) {
                Waits.until(() -> meters.counter("netloom.episodes", "outcome", "finished")
                                .count()
                        >= 40);
            }
        }
        assertThat(rests(run))
                .isNotEmpty()
                .allSatisfy(rest -> assertThat(parts.events(Topic.PROGRESS, run, Progress.HandedBack.class)
                                .map(Progress.HandedBack::episodeId))
                        .containsAll(rest));

        try (Service simulators = parts.simulators(16)) {
            assertThat(Runs.done(submissions, run).reissues()).isZero();
        }

        assertThat(parts.dataset("stopped").hashes()).isEqualTo(reference);
    }

    /** The jobs that are the end of a longer one. */
    private static List<List<Integer>> rests(String run) {
        List<List<Integer>> jobs = jobs(run);
        return jobs.stream()
                .filter(rest -> jobs.stream()
                        .anyMatch(job -> job.size() > rest.size()
                                && job.subList(job.size() - rest.size(), job.size())
                                        .equals(rest)))
                .toList();
    }

    @Test
    void twoHundredRunsAtOnceCauseNoReissueAndFewStatusRecords() throws IOException {
        List<String> runs = new ArrayList<>();
        try (Service simulators = parts.simulators(2)) {
            for (int number = 0; number < 200; number++) {
                runs.add(submit("many-" + number, 2, 2, 0));
            }

            assertThat(runs.stream().map(run -> Runs.done(submissions, run)))
                    .allMatch(status -> status.reissues() == 0);
        }

        assertThat(parts.events(Topic.SEALS, Seal.class)
                        .filter(seal -> runs.contains(seal.run()))
                        .count())
                .as("for each run: to open its folder, to write its shard, and to check the folder")
                .isEqualTo(3 * 200);
        assertThat(parts.events(Topic.STATUS, RunStatus.class)
                        .filter(status -> runs.contains(status.run()))
                        .count())
                .as("status records")
                .isLessThan(20 * 200);
    }

    @Test
    void runWithSixtyFourSimulatorsGivesTheBytesOfOne() throws IOException {
        Path sweep = Files.writeString(folder.resolve("local.yaml"), yaml("local", EPISODES, SHARD_EPISODES));
        var output = new RunFolder(folder.resolve("local"));

        try (Child run = Child.netloom("run", sweep, "--out", output.folder(), "--simulators", 64)) {
            run.succeeds();
        }

        assertThat(output.hashes()).isEqualTo(reference);
    }
}
