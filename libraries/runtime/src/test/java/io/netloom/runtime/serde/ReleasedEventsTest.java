package io.netloom.runtime.serde;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.DecoderFactory;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** One event of each type, as release 515fbf8 encoded it. */
class ReleasedEventsTest {
    private static final ObjectMapper JSON =
            new ObjectMapper().setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);

    private final Wire wire = new Wire(Map.of());

    static Stream<Arguments> events() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("../../compatibility/515fbf8/events.tsv"));
        assertThat(lines).hasSize(28);
        return lines.stream().map(line -> Arguments.of((Object[]) line.split("\t", -1)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("events")
    void itIsReadAsAvroReadsItAndIsWrittenBackToTheByte(String name, String fingerprint, String base64)
            throws IOException {
        byte[] value = Base64.getDecoder().decode(base64);
        Headers released = new RecordHeaders().add(Wire.SCHEMA_HEADER, fingerprint.getBytes(UTF_8));
        Schema schema = new Schema.Parser().parse(Event.class.getResourceAsStream("/avro/" + name + "-1.avsc"));

        Event event = wire.decode(Event.class, value, released);

        Object generic = new GenericDatumReader<>(schema)
                .read(null, DecoderFactory.get().binaryDecoder(value, 5, value.length - 5, null));
        assertThat(withoutNulls(JSON.readTree(JSON.writeValueAsString(event))))
                .isEqualTo(withoutNulls(JSON.readTree(generic.toString())));
        Headers today = new RecordHeaders();
        assertThat(wire.encode(event, today)).isEqualTo(value);
        assertThat(today).isEqualTo(released);
        assertThat(wire.decode(Event.class, value, new RecordHeaders()))
                .as("by its id alone")
                .hasSameClassAs(event);
    }

    /** What later versions added is null. */
    private static JsonNode withoutNulls(JsonNode json) {
        if (json instanceof ObjectNode object) {
            object.removeNulls();
        }
        json.forEach(ReleasedEventsTest::withoutNulls);
        return json;
    }
}
