package io.netloom.console.tap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import io.netloom.console.Netloom;
import io.netloom.console.broker.EmbeddedBroker;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.KafkaNames;
import io.netloom.runtime.kafka.StepHeaders;
import io.netloom.runtime.kafka.Topic;
import io.netloom.runtime.kafka.Topics;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.RunStatus;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The tap, and the Python consumer, on a broker whose {@code steps} the test writes itself. */
@Timeout(60)
class TapCommandTest {
    private static final int EVENTS = 40;
    private static final long SENT = System.currentTimeMillis();

    private static EmbeddedBroker broker;
    private static Cluster cluster;
    private static Topics topics;
    private static KafkaProducer<byte[], byte[]> producer;

    private record Result(int status, List<String> lines, String errors) {}

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        broker = EmbeddedBroker.start(folder, 0);
        cluster = Cluster.embedded(broker.bootstrap());
        topics = new Topics(cluster);
        topics.ensure();
        producer = cluster.producer("test", Map.of());
    }

    @BeforeEach
    void writeTwoEpisodesOfTwoRouters() {
        trim();
        for (int i = 0; i < EVENTS; i++) {
            send(record(Steps.of(i / 20, i % 20 < 10 ? "ecmp" : "shortest_path", i % 10)));
        }
    }

    @AfterAll
    static void stop() {
        producer.close();
        topics.close();
        cluster.close();
        broker.close();
    }

    @Test
    void aStepIsOneLineOfJsonWithTheDatasetsNamesAndNullForNaN() {
        assertThat(tap("--limit", "1").lines()).containsExactly("""
            {"run":"r1","episode_id":0,"router":"ecmp","step":0,"offered":9,"admitted":8,"delivered":0,"dropped":1,\
            "queued":2,"in_transit":3,"mean_delay":null,"route_changes":0,"queue_depth":[0,7],"node_dropped":[0,7],\
            "load_uv":[3],"load_vu":[3],"flows":{"mmpp_state":[1],"offered":[0],"admitted":[0],"delivered":[0],\
            "dropped":[0],"queued":[0],"in_transit":[0],"mean_delay":[null],"route_changes":[0]},\
            "potential":[0.0,null],"attempt":"a1","sent_millis":%d}""".formatted(SENT));
    }

    @Test
    void filtersCombineAndFieldsComeInTheOrderGiven() {
        Result result = tap(
                "--episode=1",
                "--router=Shortest-Path",
                "--every=4",
                "--limit=3",
                "--fields=step,mean_delay,router,episode_id");

        assertThat(result.status()).isZero();
        assertThat(result.lines())
                .containsExactly(
                        "{\"step\":0,\"mean_delay\":null,\"router\":\"shortest_path\",\"episode_id\":1}",
                        "{\"step\":4,\"mean_delay\":4.1,\"router\":\"shortest_path\",\"episode_id\":1}",
                        "{\"step\":8,\"mean_delay\":8.1,\"router\":\"shortest_path\",\"episode_id\":1}");
    }

    @Test
    void aRouterThatIsNotBuiltInMayBeASweepsOwnSoItOnlyGetsANotice() {
        Result result = tap("--router=ecpm,ecmp", "--limit=1");

        assertThat(result.lines()).singleElement().asString().contains("\"router\":\"ecmp\"");
        assertThat(result.errors()).contains("\"ecpm\" is not built in", "Did you mean \"ecmp\"?");
    }

    @Test
    void aBadOptionIsRefusedWithWhatIsAllowed() {
        Map.of(
                        "--fields=queue_dept", "--fields: unknown value \"queue_dept\". Did you mean \"queue_depth\"?",
                        "--every=0", "--every: 0 is too small. It must be at least 1.",
                        "--limit=-1", "--limit: -1 is too small.",
                        "--episode=-2", "--episode: -2 is too small.")
                .forEach((option, message) -> {
                    Result result = tap(option);
                    assertThat(result.status()).isEqualTo(2);
                    assertThat(result.errors()).startsWith(message);
                });
    }

    @Test
    void aTapJoinsNoGroup() {
        assertThat(tap("--limit", "40").lines()).hasSize(EVENTS);
        try (var admin = cluster.admin()) {
            assertThat(Topics.join(admin.listGroups().all())).isEmpty();
        }
    }

    @Test
    void aTapOfOneRunEndsWithItOnceAllItsStepsArePrinted() {
        var done = new RunStatus(
                "r1",
                "mine",
                RunStatus.State.DONE,
                1,
                2,
                2,
                2,
                0,
                0,
                1,
                1,
                0,
                1,
                "",
                0,
                0,
                0,
                0,
                List.of(),
                "",
                List.of(),
                "");
        var headers = new RecordHeaders();
        byte[] value = cluster.wire().encode(done, headers);
        send(new ProducerRecord<>(KafkaNames.USUAL.of(Topic.STATUS), 0, Topic.key(done, "mine"), value, headers));

        Result result = tap("--run", "mine");

        assertThat(result.status()).isZero();
        assertThat(result.lines()).hasSize(EVENTS);
        assertThat(tap("--run", "out/mine/").lines()).isEqualTo(result.lines());
    }

    @Test
    void aTapThatJoinsLateInAnEpisodeStillKnowsItsBuffersAndFailures() {
        List<ProducerRecord<byte[], byte[]>> records = simulateAFailure();
        records.subList(0, 1300).stream().map(producer::send).toList().forEach(Topics::join);
        List<Tapped> steps = new ArrayList<>();
        try (var feed = new StepFeed(cluster, false, new StepFilter("", Set.of(), Set.of(), 1), Assertions::fail)) {
            assertThat(feed.attach()).isTrue();
            records.subList(1300, 1305).forEach(TapCommandTest::send);
            await().pollInSameThread().until(() -> steps.addAll(feed.next()) && steps.size() == 5);
        }

        assertThat(steps)
                .extracting(tapped -> tapped.step().step() + " "
                        + EventJson.of(StepField.CAPACITY_NOW.of(tapped).orElseThrow()))
                .containsExactly(
                        "1298 [8,8,8,8]", "1299 [8,8,8,8]", "1300 [0,0,8,8]", "1301 [0,0,8,8]", "1302 [8,8,8,8]");
        assertThat(StepField.BUFFER.of(steps.get(0))).map(EventJson::of).contains("[48,48,48,48]");
    }

    @Test
    void stepsWhoseEpisodesStartIsGoneComeWithoutItsFieldsAndWithOneNotice() {
        List<ProducerRecord<byte[], byte[]>> records = simulateAFailure();
        records.subList(0, 3).forEach(TapCommandTest::send);
        Result whole = tap("--limit=41", "--fields=step,buffer", "--with-episode");
        trim();
        records.subList(3, 5).forEach(TapCommandTest::send);

        Result headless = tap("--limit=2", "--fields=step,buffer", "--with-episode");

        assertThat(whole.lines().get(EVENTS))
                .startsWith("{\"step\":0,\"buffer\":[48,48,48,48],\"episode\":{\"episode_id\":0,")
                .endsWith("\"warmup_steps\":0}}");
        assertThat(whole.errors()).containsOnlyOnce("run r1 come without buffer, capacity_now and episode");
        assertThat(headless.lines()).containsExactly("{\"step\":1}", "{\"step\":2}");
        assertThat(headless.errors()).containsOnlyOnce("the broker no longer has its start");
    }

    @Test
    void anUnreadableRecordIsReportedAndPassedOver() {
        send(new ProducerRecord<>(KafkaNames.USUAL.of(Topic.STEPS), 0, null, "not Avro".getBytes(UTF_8)));
        send(record(Steps.of(2, "ecmp", 5)));

        Result result = tap("--episode=2", "--limit=1", "--fields=step");

        assertThat(result.lines()).containsExactly("{\"step\":5}");
        assertThat(result.errors()).contains("Skipped an unreadable record (1 so far)");
    }

    @Test
    void aTapThatFallsBehindSkipsAheadAndSaysHowMuchItMissed() {
        List<String> notices = new ArrayList<>();
        try (var feed = new StepFeed(cluster, false, null, notices::add)) {
            assertThat(feed.attach()).isTrue();
            IntStream.range(0, 25).forEach(step -> send(record(Steps.of(2, "ecmp", step))));
            trim();
            IntStream.range(25, 30).forEach(step -> send(record(Steps.of(2, "ecmp", step))));
            await().pollInSameThread().until(() -> feed.next().isEmpty() && !notices.isEmpty());
            send(record(Steps.of(2, "ecmp", 30)));

            List<Tapped> after = await().pollInSameThread().until(feed::next, steps -> !steps.isEmpty());

            assertThat(notices).containsExactly("Fell behind, and skipped 30 events.");
            assertThat(after).extracting(tapped -> tapped.step().step()).containsExactly(30);
        }
    }

    @Test
    void thePythonConsumerTakesARegistrysIdToTheRegistryAndAFixedIdToThePublishedSchemas() throws Exception {
        byte[] schema;
        try (InputStream in = Step.class.getResourceAsStream("/avro/Step-1.avsc")) {
            schema = in.readAllBytes();
        }
        HttpServer registry = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        registry.createContext("/apis/registry/v3/ids/contentIds/7", exchange -> {
            exchange.sendResponseHeaders(200, schema.length);
            exchange.getResponseBody().write(schema);
            exchange.close();
        });
        registry.start();
        byte[] value = record(Steps.of(5, "ecmp", 3)).value();
        ByteBuffer.wrap(value).putInt(1, 7);
        send(new ProducerRecord<>(KafkaNames.USUAL.of(Topic.STEPS), 0, null, value));
        String url = "http://127.0.0.1:" + registry.getAddress().getPort();

        try (var python = Programs.pythonConsumer(
                Map.of(), "--bootstrap", broker.bootstrap(), "--registry", url, "--from-start", "--limit=41")) {
            assertThat(python.succeeds().out().lines())
                    .hasSize(41)
                    .last()
                    .asString()
                    .startsWith("{\"run\": \"r1\", \"episode_id\": 5,");
        } finally {
            registry.stop(0);
        }
    }

    /** Submits a sweep, and gives its episode's events: the head, the failure of a square's corner, and the steps. */
    private static List<ProducerRecord<byte[], byte[]>> simulateAFailure() {
        Sweep sweep = SweepFile.parse("""
            steps: 1400
            routers: [ecmp]
            design: {topology: grid, size: 4, dynamics_level: cut}
            network: {capacities: [8], buffer_steps: 3}
            levels: {dynamics_level: {cut: {events: [{kind: node_failure, node: 0, start: 1300, end: 1302}]}}}
            """, "square");
        var headers = new RecordHeaders();
        byte[] request =
                cluster.wire().encode(new Request.Submitted("r2", "square", sweep.spec(), 0, 0, null), headers);
        send(new ProducerRecord<>(KafkaNames.USUAL.of(Topic.RUNS), 0, SENT, null, request, headers));
        List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>();
        sweep.engine().simulate("r2", sweep.plan().episode(0), event -> records.add(record(event, "a2")));
        return records;
    }

    private static ProducerRecord<byte[], byte[]> record(Step step) {
        return record(step, "a1");
    }

    private static ProducerRecord<byte[], byte[]> record(Telemetry event, String attempt) {
        var headers = new RecordHeaders();
        headers.add(StepHeaders.of(attempt));
        return new ProducerRecord<>(
                KafkaNames.USUAL.of(Topic.STEPS),
                0,
                SENT,
                Topic.key(event, ""),
                cluster.wire().encode(event, headers),
                headers);
    }

    private static void send(ProducerRecord<byte[], byte[]> record) {
        Topics.join(producer.send(record));
    }

    private static void trim() {
        topics.trim(Topic.STEPS, Map.of(0, topics.stepEnds()[0]));
    }

    private static Result tap(String... options) {
        var out = new StringWriter();
        var err = new StringWriter();
        String[] arguments = Stream.concat(
                        Stream.of("tap", "--json", "--from-start", "--bootstrap", broker.bootstrap()),
                        Stream.of(options))
                .toArray(String[]::new);
        int status = Netloom.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
        return new Result(status, out.toString().lines().toList(), err.toString());
    }
}
