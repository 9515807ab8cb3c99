package io.netloom.console.system;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netloom.console.broker.EmbeddedBroker;
import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.folder.OutputFolder;
import io.netloom.mlready.worker.Mlready;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Environment;
import io.netloom.runtime.kafka.Topic;
import io.netloom.runtime.kafka.Topics;
import io.netloom.runtime.serde.Wire;
import io.netloom.runtime.service.Duty;
import io.netloom.runtime.service.Service;
import io.netloom.runtime.submit.Submissions;
import io.netloom.schemas.Event;
import io.netloom.schemas.control.Presence;
import io.netloom.simulator.worker.Simulators;
import io.netloom.sink.Sink;
import io.netloom.sink.ledger.LedgerLimits;
import io.netloom.sink.writer.SealWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/** A real broker in the test's process, with the parts of the pipeline started and stopped one by one. */
final class PipelineParts implements AutoCloseable {
    /** Those of a sink that is given no settings. */
    static final LedgerLimits USUAL_LIMITS =
            Sink.Settings.of(new Environment(Map.of())).limits();

    final MeterRegistry meters = new SimpleMeterRegistry();
    final EmbeddedBroker broker;
    final Cluster cluster;
    final Submissions submissions;
    final OutputFolder output;

    PipelineParts(Path folder) throws IOException {
        output = new OutputFolder(folder.resolve("out"), null);
        broker = EmbeddedBroker.start(folder.resolve("broker"), 0);
        cluster = Cluster.embedded(broker.bootstrap());
        submissions = new Submissions(cluster);
    }

    RunFolder dataset(String name) {
        return new RunFolder(output.dataset(name).folder());
    }

    /** A sink without writers. It leaves the steps alone, so that tests decide when they go. */
    Service ledger() {
        var limits = new LedgerLimits(Duration.ofSeconds(3), Duration.ofHours(1), Long.MAX_VALUE);
        return Sink.start(cluster, meters, output, new Sink.Settings(0, limits, step -> {}));
    }

    /** A whole sink, with one writer. */
    Service sink(LedgerLimits limits) {
        return Sink.start(cluster, meters, output, new Sink.Settings(1, limits, step -> {}));
    }

    Service mlready() {
        return Mlready.start(cluster, meters, output);
    }

    Service writer() {
        return writer(cluster, meters, output, step -> {});
    }

    static Service writer(Cluster cluster, MeterRegistry meters, OutputFolder output, Consumer<CommitStep> afterEach) {
        return new Service(
                cluster,
                meters,
                new Duty(
                        Presence.Role.SINK,
                        1,
                        output,
                        Long.MAX_VALUE,
                        (session, started) -> started.accept(SealWriter.queue(session, output, 1, afterEach))));
    }

    Service simulators(int count) {
        return Simulators.start(cluster, meters, count);
    }

    /** Runs a command against this broker, in this process, and returns what it printed. It must succeed. */
    String command(String... arguments) {
        return Commands.succeed(Stream.concat(Stream.of(arguments), Stream.of("--bootstrap", broker.bootstrap()))
                .toArray(String[]::new));
    }

    /** Deletes all that a topic with one partition holds. */
    void empty(Topic topic) {
        try (var topics = new Topics(cluster)) {
            topics.trim(topic, Map.of(0, topics.offsetAt(topic, Instant.now().plus(Child.LONG))));
        }
    }

    /** Every record that a partition holds. */
    List<ConsumerRecord<byte[], byte[]>> records(TopicPartition partition) {
        try (var consumer =
                cluster.consumer("test", Map.of("auto.offset.reset", "earliest", "max.poll.records", 100_000))) {
            consumer.assign(List.of(partition));
            long end = consumer.endOffsets(List.of(partition)).get(partition);
            List<ConsumerRecord<byte[], byte[]>> records = new ArrayList<>();
            Waits.until(() -> {
                consumer.poll(Duration.ofMillis(50)).forEach(records::add);
                return consumer.position(partition) >= end;
            });
            return records;
        }
    }

    /** The events of a run that a topic with one partition holds. */
    <T extends Event> Stream<T> events(Topic topic, String run, Class<T> type) {
        return events(topic, type).filter(event -> event.run().equals(run));
    }

    /** The events that a topic with one partition holds. */
    <T extends Event> Stream<T> events(Topic topic, Class<T> type) {
        return records(cluster.names().partition(topic, 0)).stream()
                .filter(record -> record.headers().lastHeader(Wire.SCHEMA_HEADER) != null)
                .map(record -> cluster.wire().decode(Event.class, record.value(), record.headers()))
                .filter(type::isInstance)
                .map(type::cast);
    }

    @Override
    public void close() {
        submissions.close();
        broker.close();
    }
}
