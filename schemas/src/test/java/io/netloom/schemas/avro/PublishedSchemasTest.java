package io.netloom.schemas.avro;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.SchemaCompatibility;
import org.apache.avro.SchemaFormatter;
import org.junit.jupiter.api.Test;

/** Guards the events that users have on their topics. To change an event, publish its next version and pin it. */
class PublishedSchemasTest {
    @Test
    void eachEventsNewestPublishedSchemaIsItsRecords() throws IOException {
        List<Path> unpublished = new ArrayList<>();
        for (EventType type : EventCatalogue.current()) {
            List<EventType> versions = EventCatalogue.versions(type);
            if (versions.isEmpty()
                    || !versions.get(versions.size() - 1).schema().equals(type.schema())) {
                Path file = Files.createDirectories(Path.of("target", "unpublished"))
                        .resolve(type.schema().getName() + "-" + (versions.size() + 1) + ".avsc");
                unpublished.add(Files.writeString(file, SchemaFormatter.format("json/pretty", type.schema()) + "\n"));
            }
        }
        assertThat(unpublished)
                .as("schemas to copy into src/main/resources/avro")
                .isEmpty();
    }

    @Test
    void todaysRecordsCanReadEveryEarlierVersion() {
        for (EventType type : EventCatalogue.current()) {
            for (EventType version : EventCatalogue.versions(type)) {
                assertThat(SchemaCompatibility.checkReaderWriterCompatibility(type.schema(), version.schema())
                                .getResult()
                                .getIncompatibilities())
                        .as(type.schema().getName())
                        .isEmpty();
            }
        }
    }

    @Test
    void noPublishedSchemaIsEditedOrRemovedAndNoTwoShareAnId() throws IOException {
        List<EventType> all = EventCatalogue.current().stream()
                .flatMap(type -> EventCatalogue.versions(type).stream())
                .toList();
        List<String> lines = all.stream()
                .map(type -> type.schema().getName() + " " + type.fingerprint())
                .toList();
        Files.write(Path.of("target", "published.txt"), lines);

        assertThat(lines)
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(Path.of("src/test/resources/published.txt")));
        assertThat(all).extracting(EventType::fixedId).doesNotHaveDuplicates();
    }
}
