package io.netloom.schemas.avro;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.SchemaCompatibility;
import org.apache.avro.SchemaFormatter;
import org.junit.jupiter.api.Test;

/** Guards the events that users have on their topics. To change an event, publish its next version and pin it. */
class PublishedSchemasTest {
    @Test
    void eachEventsNewestPublishedSchemaIsItsRecords() throws IOException {
        List<Path> unpublished = new ArrayList<>();
        for (Class<?> record : EventCatalogue.records()) {
            Schema today = new EventType(record, null).schema();
            List<Schema> versions = EventCatalogue.published(record);
            // Throws if the record no longer fits one of them.
            versions.forEach(version ->
                    assertThat(new EventType(record, version).schema()).isEqualTo(version));
            if (versions.isEmpty() || !versions.get(versions.size() - 1).equals(today)) {
                Path file = Files.createDirectories(Path.of("target", "unpublished"))
                        .resolve(today.getName() + "-" + (versions.size() + 1) + ".avsc");
                unpublished.add(Files.writeString(file, SchemaFormatter.format("json/pretty", today) + "\n"));
            }
        }

        assertThat(unpublished)
                .as("schemas to copy into src/main/resources/avro")
                .isEmpty();
    }

    /** A registry that checks compatibility asks the same. */
    @Test
    void avroItselfCanReadEveryEarlierVersionWithTheNewest() {
        for (Class<?> record : EventCatalogue.records()) {
            Schema today = new EventType(record, null).schema();
            for (Schema version : EventCatalogue.published(record)) {
                assertThat(SchemaCompatibility.checkReaderWriterCompatibility(today, version)
                                .getResult()
                                .getIncompatibilities())
                        .as(today.getName())
                        .isEmpty();
            }
        }
    }

    @Test
    void noPublishedSchemaIsEditedOrRemovedAndNoTwoShareAnId() throws IOException {
        List<String> lines = EventCatalogue.all().stream()
                .map(type -> type.schema().getName() + " " + type.fingerprint())
                .toList();
        Files.write(Path.of("target", "published.txt"), lines);

        assertThat(lines)
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(Path.of("src/test/resources/published.txt")));
        assertThat(EventCatalogue.all()).extracting(EventType::fixedId).doesNotHaveDuplicates();
    }
}
