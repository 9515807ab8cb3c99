package io.netloom.model.packet;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.schemas.spec.PortKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An output port as docs/model.md words it, with lists of objects and nothing put off. */
final class NaivePort {
    /** A packet. {@code tag}, {@code pace} and {@code sentAt} are those of the port that has it now. */
    static final class Parcel {
        int flow;
        int trafficClass;
        int bits;
        long offeredAt;
        long travelled;
        int hops;
        double tag;
        double pace;
        long sentAt;
    }

    /** One queue, and its sums since the warm-up. Its first packet may be the one that is being sent. */
    static final class Line {
        final Deque<Parcel> held = new ArrayDeque<>();
        long offered;
        long sent;
        long dropped;
        long sentBits;
        double packetTicks;
        int peak;
        double lastTag;
        double fluidBits;
        long credit;
    }

    final List<Line> lines;
    final List<Parcel> onWire = new ArrayList<>();
    final double intactRate;
    double rate;
    Parcel sending;

    private final PortKind kind;
    private final double[] shares;
    private long bitsCounted;
    private long now;
    private double virtualTime;
    private int turn;

    NaivePort(PortKind kind, double rate) {
        this.kind = kind;
        this.rate = rate;
        intactRate = rate;
        shares = kind.shares();
        lines = Stream.generate(Line::new).limit(kind.queues()).toList();
        turn = lines.size() - 1;
    }

    Line line(Parcel packet) {
        return lines.get(Math.min(packet.trafficClass, lines.size() - 1));
    }

    /** Lets time pass in which no packet comes or goes. */
    void advance(long to) {
        for (Line line : lines) {
            line.packetTicks += (double) line.held.size() * (double) (to - now);
        }
        if (kind.scheduler() == PortKind.Discipline.WFQ) {
            serveFluid(rate * Ticks.seconds((double) (to - now)));
        }
        now = to;
        if (sending != null) {
            long done = Math.max(0, sending.bits - (long) Math.ceil((double) (sending.sentAt - now) / sending.pace));
            line(sending).sentBits += done - bitsCounted;
            bitsCounted = done;
        }
    }

    boolean admit(Parcel packet) {
        Line line = line(packet);
        int queue = lines.indexOf(line);
        line.offered++;
        long needed = kind.inBits()
                ? packet.bits
                        + line.held.stream().mapToLong(other -> other.bits).sum()
                : 1 + line.held.size();
        if (rate == 0 || needed > kind.buffers()[queue]) {
            line.dropped++;
            return false;
        }
        line.held.add(packet);
        line.peak = Math.max(line.peak, line.held.size());
        line.fluidBits += packet.bits;
        line.lastTag = kind.scheduler() == PortKind.Discipline.WFQ
                ? virtualTime + line.fluidBits / shares[queue]
                : Math.max(line.lastTag, (double) now) + packet.bits / (shares[queue] * rate) * Ticks.PER_SECOND;
        packet.tag = line.lastTag;
        return true;
    }

    /** Returns whether a sending began. */
    boolean begin() {
        List<Line> waiting = lines.stream().filter(line -> !line.held.isEmpty()).toList();
        if (sending != null || waiting.isEmpty()) {
            return false;
        }
        Line chosen =
                switch (kind.scheduler()) {
                    case FIFO, PRIORITY -> waiting.get(0);
                    case VIRTUAL_CLOCK, WFQ ->
                        Collections.min(waiting, Comparator.comparingDouble(line -> line.held.element().tag));
                    case DRR -> takeTurns();
                };
        sending = chosen.held.element();
        sending.pace = Ticks.PER_SECOND / rate;
        sending.sentAt = now + (long) Math.ceil(sending.bits * sending.pace);
        bitsCounted = 0;
        return true;
    }

    Parcel finish() {
        Parcel packet = line(sending).held.remove();
        line(packet).sent++;
        onWire.add(packet);
        sending = null;
        return packet;
    }

    void fail(Consumer<Parcel> lostHeld, Consumer<Parcel> lostOnWire) {
        onWire.forEach(packet -> line(packet).dropped++);
        onWire.forEach(lostOnWire);
        onWire.clear();
        for (Line line : lines) {
            line.dropped += line.held.size();
            line.held.forEach(lostHeld);
            line.held.clear();
            line.lastTag = 0;
            line.fluidBits = 0;
            line.credit = 0;
        }
        sending = null;
        turn = lines.size() - 1;
    }

    long sum(ToLongFunction<Line> column) {
        return lines.stream().mapToLong(column).sum();
    }

    private Line takeTurns() {
        while (lines.get(turn).held.isEmpty() || lines.get(turn).credit < price(lines.get(turn))) {
            turn = (turn + 1) % lines.size();
            if (!lines.get(turn).held.isEmpty()) {
                lines.get(turn).credit += Math.round(shares[turn] * (double) kind.quantumBits() * 65_536);
            }
        }
        Line line = lines.get(turn);
        line.credit = line.held.size() == 1 ? 0 : line.credit - price(line);
        return line;
    }

    private static long price(Line line) {
        return 65_536L * line.held.element().bits;
    }

    /** Shares these bits among the queues of the fluid port, up to each moment at which one of them runs dry. */
    private void serveFluid(double bits) {
        double left = bits;
        while (left > 1e-9) {
            int[] wet = IntStream.range(0, lines.size())
                    .filter(queue -> lines.get(queue).fluidBits > 1e-9)
                    .toArray();
            if (wet.length == 0) {
                return;
            }
            double sharing =
                    Arrays.stream(wet).mapToDouble(queue -> shares[queue]).sum();
            double passed = left / sharing;
            for (int queue : wet) {
                passed = Math.min(passed, lines.get(queue).fluidBits / shares[queue]);
            }
            for (int queue : wet) {
                lines.get(queue).fluidBits -= passed * shares[queue];
            }
            virtualTime += passed;
            left -= passed * sharing;
        }
    }
}
