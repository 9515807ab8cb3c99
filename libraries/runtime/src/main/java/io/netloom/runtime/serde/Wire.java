package io.netloom.runtime.serde;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.apicurio.registry.resolver.ParsedSchema;
import io.apicurio.registry.resolver.strategy.ArtifactReference;
import io.apicurio.registry.serde.avro.AvroDeserializer;
import io.apicurio.registry.serde.avro.AvroSerializer;
import io.apicurio.registry.serde.config.SerdeConfig;
import io.netloom.schemas.Event;
import io.netloom.schemas.avro.EventCatalogue;
import io.netloom.schemas.avro.EventType;
import io.netloom.schemas.avro.NewerSchema;
import io.netloom.schemas.avro.Unreadable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.avro.Schema;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/**
 * Turns events into record values and back, through Apicurio's serde: a zero byte, a 4-byte schema id, then Avro. A
 * reader goes by the schema's fingerprint in a header before the id, so it never needs the registry. Thread-safe.
 */
public final class Wire implements AutoCloseable {
    public static final String SCHEMA_HEADER = "netloom.schema";

    private static final int PREFIX = 5;
    private static final Pattern FINGERPRINT = Pattern.compile("[0-9a-f]{16}");
    private static final String ANY_TOPIC = "netloom";

    private final SchemaIds ids = new SchemaIds();
    private final Serializer serializer = new Serializer(ids);
    private final Deserializer deserializer = new Deserializer(ids);
    private final @Nullable SchemaRegistration registration;

    /** {@code registry} holds Apicurio's client settings, and is empty to work without one. */
    public Wire(Map<String, String> registry) {
        this(registry, SchemaRegistration.Timeouts.USUAL);
    }

    Wire(Map<String, String> registry, SchemaRegistration.Timeouts timeouts) {
        serializer.configure(new SerdeConfig(new HashMap<>()), false);
        deserializer.configure(new SerdeConfig(new HashMap<>()), false);
        registration = registry.isEmpty() ? null : new SchemaRegistration(registry, ids, timeouts);
    }

    /** Returns as soon as all schemas are registered or a request has failed, and after {@code most} at the latest. */
    public RegistryState registryState(Duration most) throws InterruptedException {
        return registration == null ? new RegistryState.NoRegistry() : registration.state(most);
    }

    /** The event's value. Its schema's fingerprint is added to {@code headers}. */
    public byte[] encode(Event event, Headers headers) {
        headers.add(SCHEMA_HEADER, EventCatalogue.of(event).fingerprint().getBytes(UTF_8));
        return serializer.serializeData(ANY_TOPIC, event);
    }

    /**
     * Reads a record's value.
     *
     * @throws Unreadable if it is anything but a whole event of the expected type
     */
    public <T extends Event> T decode(Class<T> expected, byte @Nullable [] value, Headers headers) {
        if (value == null || value.length == 0) {
            throw new Unreadable("the record has no value");
        }
        if (value.length < PREFIX || value[0] != 0) {
            throw new Unreadable("the value does not begin with a zero byte and a schema id");
        }
        EventType type = typeOf(value, headers);
        Event event;
        try {
            event = deserializer.readData(
                    ANY_TOPIC,
                    value,
                    ArtifactReference.builder().contentId((long) type.fixedId()).build());
        } catch (RuntimeException e) {
            String why = e instanceof IndexOutOfBoundsException ? "it is cut short" : e.getMessage();
            throw new Unreadable("not a valid " + type.schema().getName() + ": " + why);
        }
        if (!expected.isInstance(event)) {
            throw new Unreadable("a " + type.schema().getName() + " does not belong on this topic");
        }
        return expected.cast(event);
    }

    private EventType typeOf(byte[] value, Headers headers) {
        Header header = headers.lastHeader(SCHEMA_HEADER);
        if (header != null && header.value() != null) {
            String fingerprint = new String(header.value(), UTF_8);
            EventType named = EventCatalogue.byFingerprint(fingerprint);
            if (named == null) {
                throw FINGERPRINT.matcher(fingerprint).matches()
                        ? new NewerSchema(fingerprint)
                        : new Unreadable("the header " + SCHEMA_HEADER + " is not a fingerprint");
            }
            return named;
        }
        int id = ByteBuffer.wrap(value).getInt(1);
        EventType type = ids.byId(id);
        if (type == null) {
            throw new Unreadable("unknown schema (id " + id + ")");
        }
        return type;
    }

    @Override
    public void close() {
        if (registration != null) {
            registration.close();
        }
    }

    private static final class Serializer extends AvroSerializer<Event> {
        Serializer(SchemaIds ids) {
            super(ids);
        }

        @Override
        public void serializeData(ParsedSchema<Schema> schema, Event event, OutputStream out) throws IOException {
            ((SchemaIds.Parsed) schema).type.write(event, out);
        }
    }

    private static final class Deserializer extends AvroDeserializer<Event> {
        Deserializer(SchemaIds ids) {
            super(ids);
        }

        @Override
        protected Event readData(ParsedSchema<Schema> schema, ByteBuffer whole, int start, int length) {
            return ((SchemaIds.Parsed) schema).type.read(whole.array(), whole.arrayOffset() + PREFIX);
        }
    }
}
