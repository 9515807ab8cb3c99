package io.netloom.runtime.serde;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.apicurio.registry.serde.avro.AvroKafkaDeserializer;
import io.netloom.runtime.serde.SchemaRegistration.Timeouts;
import io.netloom.schemas.BadInput;
import io.netloom.schemas.avro.EventCatalogue;
import io.netloom.schemas.control.Progress;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import org.apache.avro.generic.GenericRecord;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegistryTest {
    private static final Progress.Committed EVENT = new Progress.Committed("run", 7);

    private static final int SCHEMAS = EventCatalogue.all().size();
    private static final Duration LONG = Duration.ofSeconds(60);
    private static final Duration REQUEST = Duration.ofSeconds(2);
    private static final Timeouts BRISK = new Timeouts(Duration.ZERO, REQUEST, Duration.ofMillis(50));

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

    @Test
    void aRegistryThatTakesLongerForAllSchemasThanOneRequestMayIsWaitedForIfTheSettingsSaySo() throws Exception {
        try (var registry = new RegistryDouble()) {
            registry.delay = REQUEST.multipliedBy(3).dividedBy(2L * SCHEMAS);
            try (var wire = new Wire(waiting(registry, "60"), BRISK)) {
                assertThat(wire.registryState(Duration.ZERO)).isEqualTo(new RegistryState.AllRegistered(SCHEMAS));
                assertThat(registry.contents.get(id(wire) - 1)).contains("\"Committed\"");
            }
        }
    }

    @Test
    void aRequestThatHangsIsGivenUpAndWhatIsRegisteredIsNotSentAgain() throws Exception {
        try (var registry = new RegistryDouble()) {
            registry.hangsAt = SCHEMAS - 1;
            try (var wire = new Wire(Map.of("apicurio.registry.url", registry.url()), BRISK)) {
                await().atMost(LONG).until(() -> registry.unanswered.get() >= 2);
                assertThat(wire.registryState(LONG))
                        .isEqualTo(new RegistryState.Unfinished(SCHEMAS - 1, SCHEMAS, "no answer in 2 s"));

                registry.created.set(0);
                registry.hangsAt = Integer.MAX_VALUE;
                awaitRegistered(wire);

                assertThat(registry.created).hasValue(1);
            }
        }
    }

    @Test
    void theWaitForARegistryThatNeverComesEnds() throws Exception {
        try (var registry = new RegistryDouble()) {
            registry.hangsAt = 0;
            try (var wire = new Wire(waiting(registry, "1"), new Timeouts(Duration.ZERO, LONG, LONG))) {
                assertThat(wire.registryState(Duration.ofMillis(10)))
                        .isEqualTo(new RegistryState.Unfinished(0, SCHEMAS, "no answer yet"));
                assertThat(id(wire)).isEqualTo(EventCatalogue.of(EVENT).fixedId());
            }
        }
    }

    @Test
    void theStateSaysWhyAndNamesNoPassword() throws Exception {
        assertThat(new Wire(Map.of()).registryState(LONG)).isEqualTo(new RegistryState.NoRegistry());
        try (var registry = new RegistryDouble()) {
            registry.down = true;
            String url = registry.url().replace("//", "//user:hunter2@");
            try (var wire = new Wire(Map.of("apicurio.registry.url", registry.url()));
                    var malformed = new Wire(Map.of("apicurio.registry.url", url.replace("hunter2", "hunter2^")))) {
                assertThat(wire.registryState(LONG))
                        .isEqualTo(new RegistryState.Unfinished(0, SCHEMAS, "it answers with HTTP 503"));
                assertThat(malformed.registryState(LONG))
                        .isInstanceOf(RegistryState.Unfinished.class)
                        .asString()
                        .doesNotContain("hunter2");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "3601", "soon"})
    void aBadWaitIsRefusedByName(String seconds) throws IOException {
        try (var registry = new RegistryDouble()) {
            assertThatThrownBy(() -> new Wire(waiting(registry, seconds)))
                    .isInstanceOf(BadInput.class)
                    .hasMessage("NETLOOM_REGISTRY_WAIT_SECONDS: \"%s\" is not a whole number from 0 to 3600.", seconds);
        }
    }

    private static Map<String, String> waiting(RegistryDouble registry, String seconds) {
        return Map.of("apicurio.registry.url", registry.url(), "apicurio.registry.wait.seconds", seconds);
    }

    private static void awaitRegistered(Wire wire) {
        await().atMost(LONG).until(() -> wire.registryState(LONG) instanceof RegistryState.AllRegistered);
    }

    private static int id(Wire wire) {
        return ByteBuffer.wrap(wire.encode(EVENT, new RecordHeaders())).getInt(1);
    }
}
