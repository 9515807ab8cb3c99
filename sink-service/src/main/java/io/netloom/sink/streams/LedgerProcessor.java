package io.netloom.sink.streams;

import static java.util.Objects.requireNonNull;

import io.netloom.runtime.kafka.DeadLetter;
import io.netloom.runtime.kafka.Topic;
import io.netloom.runtime.service.BrokerSession;
import io.netloom.schemas.Event;
import io.netloom.schemas.avro.Unreadable;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.Request;
import io.netloom.sink.ledger.Ledger;
import io.netloom.sink.ledger.LedgerLimits;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/** Feeds records to a {@link Ledger}, and carries out its decisions in the same transaction. */
final class LedgerProcessor implements Processor<byte[], byte[], byte[], byte[]> {
    static final String STORE = "runs";

    private final BrokerSession session;
    private final LedgerLimits limits;
    private final LedgerGauges gauges;
    private final Runnable advanced;
    private @Nullable LiveLedger running;

    private record LiveLedger(
            ProcessorContext<byte[], byte[]> context,
            Ledger ledger,
            LedgerEffects effects,
            TickSender ticks,
            SessionSurroundings surroundings) {}

    LedgerProcessor(BrokerSession session, LedgerLimits limits, LedgerGauges gauges, Runnable advanced) {
        this.session = session;
        this.limits = limits;
        this.gauges = gauges;
        this.advanced = advanced;
    }

    /** Streams calls this after restoring the store, and again whenever a transaction was aborted. */
    @Override
    public void init(ProcessorContext<byte[], byte[]> context) {
        var ticks = new TickSender(session);
        var effects = new LedgerEffects(context, session.cluster().wire(), ticks, gauges);
        var surroundings = new SessionSurroundings(session);
        var ledger = new Ledger(limits, effects, surroundings);
        running = new LiveLedger(context, ledger, effects, ticks, surroundings);
        try {
            ledger.restore(effects.saved(context.applicationId() + "-" + STORE + "-changelog"));
        } catch (RuntimeException | Error e) {
            // Streams closes only a processor that has started, and this one's ticks would speed up the next one's
            // time.
            close();
            throw e;
        }
    }

    @Override
    public void process(Record<byte[], byte[]> record) {
        LiveLedger now = requireNonNull(running);
        advanced.run();
        var from = now.context.recordMetadata().orElseThrow();
        Class<? extends Event> expected =
                from.topic().equals(session.cluster().names().of(Topic.RUNS)) ? Request.class : Progress.class;
        Event event;
        try {
            event = session.cluster().wire().decode(expected, record.value(), record.headers());
        } catch (Unreadable e) {
            session.meters().counter(BrokerSession.DEAD_LETTERS).increment();
            var partition = new TopicPartition(from.topic(), from.partition());
            Headers headers =
                    DeadLetter.headers(record.headers(), partition, from.offset(), String.valueOf(e.getMessage()));
            now.context.forward(
                    record.withValue(DeadLetter.value(record.value())).withHeaders(headers), Topic.DEAD_LETTERS.name());
            return;
        }
        if (event instanceof Request request) {
            now.ledger.accept(request);
        } else {
            now.ledger.accept((Progress) event);
        }
        now.effects.carryOut();
        now.ticks.needed(now.ledger.busy());
        if (event instanceof Progress.Tick) {
            gauges.set(now.ledger.pendingEpisodes(), now.ledger.lag(), now.ledger.retainedBytes());
        }
    }

    @Override
    public void close() {
        if (running != null) {
            running.ticks.close();
            running.surroundings.close();
            running = null;
            gauges.set(0, 0, 0);
        }
    }
}
