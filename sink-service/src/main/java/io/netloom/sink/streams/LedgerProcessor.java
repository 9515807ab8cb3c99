package io.netloom.sink.streams;

import static java.util.Objects.requireNonNull;

import io.netloom.runtime.kafka.DeadLetter;
import io.netloom.runtime.kafka.Topic;
import io.netloom.runtime.serde.Wire;
import io.netloom.runtime.service.BrokerSession;
import io.netloom.schemas.Event;
import io.netloom.schemas.avro.Unreadable;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.Request;
import io.netloom.sink.ledger.Ledger;
import io.netloom.sink.ledger.LedgerLimits;
import io.netloom.sink.ledger.Outbox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;

/** Feeds records to a {@link Ledger}, and carries out its decisions in the same transaction. */
final class LedgerProcessor implements Processor<byte[], byte[], byte[], byte[]> {
    static final String STORE = "runs";

    /** Saved events have no headers, so they carry the fixed ids, which mean the same to every process. */
    private static final Wire STORED = new Wire(Map.of());

    private final BrokerSession session;
    private final LedgerLimits limits;
    private final LedgerGauges gauges;
    private @Nullable LiveLedger running;

    private record LiveLedger(ProcessorContext<byte[], byte[]> context, Ledger ledger, TickSender ticks) {}

    LedgerProcessor(BrokerSession session, LedgerLimits limits, LedgerGauges gauges) {
        this.session = session;
        this.limits = limits;
        this.gauges = gauges;
    }

    /** Streams calls this after restoring the store, and again whenever a transaction was aborted. */
    @Override
    public void init(ProcessorContext<byte[], byte[]> context) {
        KeyValueStore<String, byte[]> store = context.getStateStore(STORE);
        List<Event> saved = new ArrayList<>();
        try (var all = store.all()) {
            all.forEachRemaining(entry -> saved.add(STORED.decode(Event.class, entry.value, new RecordHeaders())));
        }
        var ticks = new TickSender(session);
        var ledger = new Ledger(limits, new Effects(context, store, ticks));
        running = new LiveLedger(context, ledger, ticks);
        ledger.restore(saved);
    }

    @Override
    public void process(Record<byte[], byte[]> record) {
        LiveLedger now = requireNonNull(running);
        var from = now.context.recordMetadata().orElseThrow();
        Class<? extends Event> expected = from.topic().equals(Topic.RUNS.kafkaName()) ? Request.class : Progress.class;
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
        now.ticks.needed(now.ledger.busy());
        if (event instanceof Progress.Tick) {
            gauges.set(now.ledger.lag(), now.ledger.retainedBytes());
        }
    }

    @Override
    public void close() {
        if (running != null) {
            running.ticks.close();
            running = null;
            gauges.set(0, 0);
        }
    }

    private final class Effects implements Outbox {
        private final ProcessorContext<byte[], byte[]> context;
        private final KeyValueStore<String, byte[]> store;
        private final TickSender ticks;

        Effects(ProcessorContext<byte[], byte[]> context, KeyValueStore<String, byte[]> store, TickSender ticks) {
            this.context = context;
            this.store = store;
            this.ticks = ticks;
        }

        @Override
        public void publish(Event event, String dataset) {
            var headers = new RecordHeaders();
            byte[] value = session.cluster().wire().encode(event, headers);
            context.forward(
                    new Record<>(Topic.key(event, dataset), value, context.currentSystemTimeMs(), headers),
                    Topic.of(event).name());
        }

        @Override
        public void save(String key, Event event) {
            byte[] value = STORED.encode(event, new RecordHeaders());
            if (!Arrays.equals(value, store.get(key))) {
                store.put(key, value);
            }
        }

        @Override
        public void forget(String key) {
            store.delete(key);
        }

        @Override
        public void trim(Map<Integer, Long> before) {
            ticks.trim(before);
        }

        @Override
        public void reissued() {
            gauges.reissued();
        }
    }
}
