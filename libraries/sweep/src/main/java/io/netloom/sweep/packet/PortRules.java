package io.netloom.sweep.packet;

import io.netloom.schemas.spec.PortKind;
import io.netloom.schemas.spec.PortKind.Discipline;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.key.KeyForm;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** How a port's scheduler, buffers, weights and quantum must fit together, in a sweep as in a scenario file. */
final class PortRules {
    static final KeyForm<Discipline> SCHEDULER = Spelling.form(List.of(Discipline.values()));
    static final double LIGHTEST = 1e-3;
    static final double HEAVIEST = 1e6;
    private static final long USUAL_QUANTUM_BITS = 1500 * Byte.SIZE;

    /** {@code sizes} is by queue if {@code listed}, and else has the one size of every queue. */
    record BufferSizes(long[] sizes, boolean inBits, boolean listed) {}

    private PortRules() {}

    /** Reads {@code scheduler} and {@code weights} of {@code port}, and its quantum under this key. */
    static PortKind read(Node port, BufferSizes buffers, String quantumKey, ToLongFunction<Node> quantumBits) {
        Discipline scheduler = port.get("scheduler").map(SCHEDULER.reader()).orElse(Discipline.FIFO);
        Optional<Node> quantum = port.get(quantumKey);
        if (quantum.isPresent() && scheduler != Discipline.DRR) {
            throw quantum.get().error("only drr has a quantum, and this port is " + Spelling.of(scheduler));
        }
        int listed = buffers.sizes().length;
        Choices.atMost(port, "the port has %s queues", listed, PacketBounds.QUEUES);
        if (scheduler == Discipline.FIFO && listed > 1) {
            throw port.error(
                    "fifo has one queue, but there are " + listed + " buffers. Give one, or name another scheduler");
        }
        double[] weights = weights(port, scheduler, buffers);
        long[] sizes = buffers.listed() || weights.length == 0
                ? buffers.sizes()
                : Arrays.stream(weights).mapToLong(queue -> buffers.sizes()[0]).toArray();
        return new PortKind(
                scheduler,
                sizes,
                buffers.inBits(),
                scheduler == Discipline.PRIORITY && !buffers.listed(),
                weights,
                scheduler == Discipline.DRR
                        ? quantum.map(quantumBits::applyAsLong).orElse(USUAL_QUANTUM_BITS)
                        : 0);
    }

    private static double[] weights(Node port, Discipline scheduler, BufferSizes buffers) {
        Optional<Node> given = port.get("weights");
        if (!scheduler.isWeighted()) {
            if (given.isPresent()) {
                throw given.get()
                        .error(Spelling.of(scheduler) + " has no weights. They are for virtual_clock, wfq and drr");
            }
            return new double[0];
        }
        Node list = given.orElseThrow(
                () -> port.error(Spelling.of(scheduler) + " needs weights, one for each queue, such as [60, 30, 10]"));
        List<Node> weights = Choices.some(list);
        Choices.atMost(list, "there are %s weights", weights.size(), PacketBounds.QUEUES);
        if (buffers.listed() && weights.size() != buffers.sizes().length) {
            throw list.error("has " + Words.count(weights.size(), "weight") + ", but the buffers make "
                    + Words.count(buffers.sizes().length, "queue") + ". Give one weight for each queue");
        }
        return weights.stream()
                .mapToDouble(weight -> weight.asDouble(LIGHTEST, HEAVIEST))
                .toArray();
    }
}
