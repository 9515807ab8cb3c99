package io.netloom.schemas.service;

import io.micrometer.core.instrument.MeterRegistry;
import io.netloom.schemas.kafka.Cluster;
import io.netloom.schemas.kafka.Publisher;
import io.netloom.schemas.kafka.StatusBoard;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** What a service's workers share for as long as the broker keeps its topics. */
public record Session(Cluster cluster, Publisher publisher, StatusBoard board, MeterRegistry meters) {
    public static final String DEAD_LETTERS = "netloom.dead.letters";

    /** Counts a record that cannot be read, and moves it out of the way. */
    public void bury(ConsumerRecord<byte[], byte[]> record, String reason) {
        meters.counter(DEAD_LETTERS).increment();
        publisher.bury(record, reason);
    }
}
