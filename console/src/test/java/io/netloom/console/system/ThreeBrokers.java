package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.bucket.LastingPorts;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;

/**
 * Three nodes that each have a copy of everything. A fault hits the leader of a partition in use, and lasts until
 * another node leads that partition.
 */
final class ThreeBrokers implements Brokers {
    private static final int NODES = 3;

    /** The faults take these in turn. The last three are the group, transaction and share coordinators'. */
    private static final List<String> TOPICS = List.of(
            "netloom.jobs",
            "netloom.progress",
            "netloom.steps",
            "netloom.ledger-runs-changelog",
            "__consumer_offsets",
            "__transaction_state",
            "__share_group_state");

    record LeaderMove(TopicPartition partition, int from, int to) {}

    private final Path data;
    private final List<Integer> ports;
    private final List<Child> nodes = new CopyOnWriteArrayList<>();
    private final List<LeaderMove> moves = new CopyOnWriteArrayList<>();
    private final Leaders leaders;
    private CompletableFuture<?> recovered = CompletableFuture.completedFuture(null);

    ThreeBrokers(Path data) {
        this.data = data;
        ports = LastingPorts.pick(2 * NODES);
        try {
            for (int id = 0; id < NODES; id++) {
                nodes.add(start(id));
            }
            nodes.forEach(KafkaNode::awaitReady);
        } catch (RuntimeException | AssertionError e) {
            nodes.forEach(Child::close);
            throw e;
        }
        leaders = new Leaders(bootstrap(), NODES);
    }

    @Override
    public String bootstrap() {
        return ports.subList(0, NODES).stream()
                .map(port -> KafkaNode.HOST + ":" + port)
                .collect(Collectors.joining(","));
    }

    /** One for each fault, as the other nodes told it while the victim was away. */
    List<LeaderMove> moves() {
        return List.copyOf(moves);
    }

    @Override
    public void awaitRecovery() {
        recovered.join();
        for (Child node : nodes) {
            assertThat(node.alive())
                    .as("a node ended by itself:%n%s%s", node.out(), node.err())
                    .isTrue();
        }
    }

    @Override
    public void kill() {
        strike(Child::close, Duration.ZERO, id -> {
            nodes.set(id, start(id));
            KafkaNode.awaitReady(nodes.get(id));
        });
    }

    @Override
    public void pause(Duration length) {
        strike(node -> node.signal("STOP"), length, id -> nodes.get(id).signal("CONT"));
    }

    private void strike(Consumer<Child> fault, Duration atLeast, IntConsumer revive) {
        awaitRecovery();
        // All are looked up, so that even a short run fails if one of them is no longer in use.
        List<TopicPartition> inUse = TOPICS.stream().map(leaders::busiest).toList();
        TopicPartition partition = inUse.get(moves.size() % inUse.size());
        int victim = leaders.leader(partition);
        fault.accept(nodes.get(victim));
        recovered = CompletableFuture.runAsync(
                () -> {
                    int successor = leaders.awaitLeader(partition, leader -> leader != victim);
                    moves.add(new LeaderMove(partition, victim, successor));
                    revive.accept(victim);
                    leaders.awaitInSync(partition, victim);
                },
                CompletableFuture.delayedExecutor(atLeast.toMillis(), TimeUnit.MILLISECONDS));
    }

    private Child start(int id) {
        return KafkaNode.start(id, data.resolve("node-" + id), ports.get(id), ports.subList(NODES, 2 * NODES));
    }

    @Override
    public void close() {
        // A recovery that is under way may still start a node.
        recovered.exceptionally(failure -> null).join();
        leaders.close();
        nodes.forEach(Child::close);
    }
}
