package io.netloom.runtime.serde;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.apicurio.registry.serde.avro.AvroKafkaDeserializer;
import io.netloom.schemas.control.Progress;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import org.apache.avro.generic.GenericRecord;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.junit.jupiter.api.Test;

class RegistryTest {
    private static final Progress.Committed EVENT = new Progress.Committed("run", 7);

    private final Headers headers = new RecordHeaders();

    @Test
    void apicuriosStockDeserializerReadsOurEventsThroughTheRegistry() throws IOException {
        try (var registry = new RegistryDouble();
                var wire = new Wire(Map.of("apicurio.registry.url", registry.url()));
                var stock = new AvroKafkaDeserializer<GenericRecord>()) {
            awaitRegistered(wire);
            stock.configure(Map.of("apicurio.registry.url", registry.url()), false);
            byte[] value = wire.encode(EVENT, headers);

            assertThat(stock.deserialize("netloom.progress", headers, value).get("shard"))
                    .isEqualTo(7);
            assertThat(new Wire(Map.of()).decode(Progress.class, value, headers))
                    .isEqualTo(EVENT);
        }
    }

    @Test
    void eventsFlowWithFixedIdsWhileTheRegistryIsDownAndTakeItsIdsOnceItIsBack() throws IOException {
        try (var registry = new RegistryDouble()) {
            registry.down = true;
            try (var wire = new Wire(Map.of("apicurio.registry.url", registry.url()))) {
                byte[] during = wire.encode(EVENT, headers);
                assertThat(during).isEqualTo(new Wire(Map.of()).encode(EVENT, headers));

                registry.down = false;
                awaitRegistered(wire);

                assertThat(registry.contents.get(id(wire) - 1)).contains("\"Committed\"");
                assertThat(wire.decode(Progress.class, during, headers)).isEqualTo(EVENT);
            }
        }
    }

    private static void awaitRegistered(Wire wire) {
        await().atMost(Duration.ofSeconds(60)).until(() -> id(wire) < 1000);
    }

    private static int id(Wire wire) {
        return ByteBuffer.wrap(wire.encode(EVENT, new RecordHeaders())).getInt(1);
    }
}
