package io.netloom.sweep.packet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.spec.PortKind;
import io.netloom.schemas.spec.PortKind.Discipline;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.key.Amount;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.key.JsonSchemas;
import io.netloom.sweep.key.KeyForm;
import io.netloom.sweep.key.KeyForms;
import io.netloom.sweep.packet.PortRules.BufferSizes;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An entry of {@code network.ports}. */
final class PortKeys {
    static final KeyForm<PortKind> FORM = new KeyForm<>(PortKeys::read, PortKeys::write, PortKeys::schema);
    private static final int USUAL_PACKETS = 64;
    static final PortKind USUAL =
            new PortKind(Discipline.FIFO, new long[] {USUAL_PACKETS}, false, false, new double[0], 0);
    private static final Pattern PACKETS = Pattern.compile("(?i)(\\d{1,12})\\h*(?:packets?|pkts?|p)");

    private PortKeys() {}

    /** A size that is a whole number of bits. */
    static long bits(String text, Node where, long most) {
        double bits = Amount.SIZE.read(text, where, 1, (double) most);
        if (bits != Math.rint(bits)) {
            throw where.error(Words.quote(text) + " is not a whole number of bits");
        }
        return (long) bits;
    }

    private static PortKind read(Node port) {
        port.allowKeys("scheduler", "buffer", "weights", "quantum", "ecn");
        PortKind kind = PortRules.read(
                port,
                port.get("buffer").map(PortKeys::buffers).orElse(new BufferSizes(USUAL.buffers(), false, false)),
                "quantum",
                quantum -> bits(quantum.asString(), quantum, PacketBounds.BUFFER_BITS));
        return port.get("ecn")
                .map(ecn -> kind.marking(new PortKind.MarkingThreshold(size(ecn), !inPackets(ecn))))
                .orElse(kind);
    }

    private static String text(long size, boolean inBits) {
        return inBits ? Amount.SIZE.text((double) size) : size + " packets";
    }

    private static BufferSizes buffers(Node buffer) {
        List<Node> each = Choices.some(buffer);
        long[] sizes = each.stream().mapToLong(PortKeys::size).toArray();
        if (each.stream().map(PortKeys::inPackets).distinct().count() > 1) {
            throw buffer.error("a port's buffers are all in packets or all in bytes, and these are in both");
        }
        return new BufferSizes(sizes, !inPackets(each.get(0)), buffer.isList());
    }

    private static boolean inPackets(Node buffer) {
        return PACKETS.matcher(buffer.asString().strip()).matches();
    }

    private static long size(Node buffer) {
        String text = buffer.asString().strip();
        Matcher packets = PACKETS.matcher(text);
        if (packets.matches()) {
            long count = Long.parseLong(packets.group(1));
            if (count < 1 || count > PacketBounds.BUFFER_PACKETS) {
                throw buffer.error(String.format(
                        Locale.ROOT,
                        "%s is outside the limits, which are 1 to %,d packets",
                        Words.quote(text),
                        PacketBounds.BUFFER_PACKETS));
            }
            return count;
        }
        if (buffer.isNumber() || Words.fold(text).contains("pack")) {
            throw buffer.error(
                    "expected a whole number with its unit, such as 64 packets or 96kB, found " + Words.quote(text));
        }
        return bits(text, buffer, PacketBounds.BUFFER_BITS);
    }

    private static JsonNode write(PortKind kind) {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("scheduler", Spelling.of(kind.scheduler()));
        List<String> buffers = Arrays.stream(kind.buffers())
                .mapToObj(size -> text(size, kind.inBits()))
                .toList();
        if (kind.queuePerClass() || kind.scheduler() == Discipline.FIFO) {
            json.put("buffer", buffers.get(0));
        } else {
            json.set("buffer", JsonSchemas.texts(buffers));
        }
        if (kind.scheduler().isWeighted()) {
            json.set("weights", Shares.write(kind.weights()));
        }
        if (kind.ecn() != null) {
            json.put("ecn", text(kind.ecn().ahead(), kind.ecn().inBits()));
        }
        return kind.scheduler() == Discipline.DRR
                ? json.put("quantum", Amount.SIZE.text((double) kind.quantumBits()))
                : json;
    }

    private static ObjectNode schema() {
        ObjectNode keys = JsonSchemas.empty();
        keys.set(
                "scheduler",
                JsonSchemas.described(
                        "Which queue sends next.", PortRules.SCHEDULER.schema().get()));
        keys.set(
                "buffer",
                JsonSchemas.described(
                        "For each queue, such as 64 packets or 96kB. A list gives each queue its own.",
                        KeyForms.listOf(Amount.SIZE.form(1, 1), PacketBounds.QUEUES)
                                .schema()
                                .get()));
        keys.set(
                "weights",
                JsonSchemas.described(
                        "For virtual_clock, wfq and drr: one for each queue.",
                        KeyForms.listOf(KeyForms.number(PortRules.LIGHTEST, PortRules.HEAVIEST), PacketBounds.QUEUES)
                                .schema()
                                .get()));
        keys.set(
                "quantum",
                JsonSchemas.described("For drr: what all queues together gain in a round.", Amount.SIZE.schema()));
        keys.set(
                "ecn",
                JsonSchemas.described(
                        "Marks a dctcp packet that finds this much in its queue, such as 65 packets or 100kB.",
                        Amount.SIZE.schema()));
        return JsonSchemas.mapping(keys);
    }
}
