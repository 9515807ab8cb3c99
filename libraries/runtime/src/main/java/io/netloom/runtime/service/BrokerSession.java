package io.netloom.runtime.service;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Publisher;
import io.netloom.runtime.kafka.StatusBoard;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** What a service's workers share for as long as the broker keeps its topics. */
public record BrokerSession(Cluster cluster, Publisher publisher, StatusBoard board, MeterRegistry meters) {
    public static final String DEAD_LETTERS = "netloom.dead.letters";

    /** Counts a record that cannot be read, and moves it out of the way. */
    public void bury(ConsumerRecord<byte[], byte[]> record, String reason) {
        meters.counter(DEAD_LETTERS).increment();
        publisher.bury(record, reason);
    }
}
