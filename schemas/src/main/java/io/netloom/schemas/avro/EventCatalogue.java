package io.netloom.schemas.avro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.netloom.schemas.Event;
import io.netloom.schemas.control.Job;
import io.netloom.schemas.control.Progress;
import io.netloom.schemas.control.Request;
import io.netloom.schemas.control.RunStatus;
import io.netloom.schemas.control.Saved;
import io.netloom.schemas.control.Seal;
import io.netloom.schemas.control.ShardNotice;
import io.netloom.schemas.telemetry.Telemetry;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/** Every schema that this release reads: those of today's records, and the earlier ones under {@code avro/}. */
public final class EventCatalogue {
    private static final List<Class<?>> FAMILIES = List.of(
            Request.class,
            Job.class,
            Telemetry.class,
            Progress.class,
            Seal.class,
            ShardNotice.class,
            RunStatus.class,
            Saved.class);
    private static final Map<Class<?>, EventType> CURRENT = new LinkedHashMap<>();

    static {
        FAMILIES.forEach(EventCatalogue::add);
    }

    private static final Index TODAY = new Index(CURRENT.values());

    private EventCatalogue() {}

    public static Collection<EventType> current() {
        return CURRENT.values();
    }

    public static EventType of(Event event) {
        return requireNonNull(CURRENT.get(event.getClass()), "not in the catalogue");
    }

    public static @Nullable EventType byFingerprint(byte[] header) {
        var key = ByteBuffer.wrap(header);
        EventType type = TODAY.byFingerprint.get(key);
        return type != null ? type : Published.ALL.byFingerprint.get(key);
    }

    public static @Nullable EventType byFixedId(int id) {
        EventType type = TODAY.byId.get(id);
        return type != null ? type : Published.ALL.byId.get(id);
    }

    /** The event's published schemas, oldest first: {@code avro/Step-1.avsc} and so on. */
    public static List<EventType> versions(EventType type) {
        List<EventType> versions = new ArrayList<>();
        while (true) {
            String name = "/avro/" + type.schema().getName() + "-" + (versions.size() + 1) + ".avsc";
            try (InputStream in = EventCatalogue.class.getResourceAsStream(name)) {
                if (in == null) {
                    return versions;
                }
                versions.add(new EventType(type.codec(), new Schema.Parser().parse(in)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static void add(Class<?> type) {
        if (type.isSealed()) {
            Arrays.stream(type.getPermittedSubclasses()).forEach(EventCatalogue::add);
        } else {
            Codec codec = Codec.of(type);
            CURRENT.put(type, new EventType(codec, codec.schema()));
        }
    }

    private static final class Index {
        final Map<ByteBuffer, EventType> byFingerprint = new HashMap<>();
        final Map<Integer, EventType> byId = new HashMap<>();

        Index(Collection<EventType> types) {
            for (EventType type : types) {
                byFingerprint.put(ByteBuffer.wrap(type.fingerprint().getBytes(UTF_8)), type);
                byId.put(type.fixedId(), type);
            }
        }
    }

    /** Parsed only when an event is not of today's schemas. */
    private static final class Published {
        static final Index ALL = new Index(
                current().stream().flatMap(type -> versions(type).stream()).toList());
    }
}
