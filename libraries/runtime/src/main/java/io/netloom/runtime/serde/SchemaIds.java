package io.netloom.runtime.serde;

import static java.util.Objects.requireNonNull;

import io.apicurio.registry.resolver.ParsedSchemaImpl;
import io.apicurio.registry.resolver.SchemaLookupResult;
import io.apicurio.registry.resolver.SchemaParser;
import io.apicurio.registry.resolver.SchemaResolver;
import io.apicurio.registry.resolver.client.RegistryClientFacade;
import io.apicurio.registry.resolver.data.Record;
import io.apicurio.registry.resolver.strategy.ArtifactReference;
import io.apicurio.registry.resolver.strategy.ArtifactReferenceResolverStrategy;
import io.netloom.schemas.Event;
import io.netloom.schemas.avro.EventCatalogue;
import io.netloom.schemas.avro.EventType;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/** Tells Apicurio's serde which id a schema has, from memory: the registry's once it is known, else the fixed one. */
final class SchemaIds implements SchemaResolver<Schema, Event> {
    /** A schema as Apicurio passes it around, which still knows its codec. */
    static final class Parsed extends ParsedSchemaImpl<Schema> {
        final EventType type;

        Parsed(EventType type) {
            this.type = type;
            setParsedSchema(type.schema());
        }
    }

    private final Map<EventType, SchemaLookupResult<Schema>> inUse = new ConcurrentHashMap<>();
    private final Map<Integer, EventType> registered = new ConcurrentHashMap<>();

    void registered(EventType type, int id) {
        registered.put(id, type);
        inUse.put(type, lookup(type, id));
    }

    @Nullable
    EventType byId(int id) {
        EventType type = registered.get(id);
        return type != null ? type : EventCatalogue.byFixedId(id);
    }

    @Override
    public SchemaLookupResult<Schema> resolveSchema(Record<Event> data) {
        EventType type = EventCatalogue.of(data.payload());
        SchemaLookupResult<Schema> known = inUse.get(type);
        return known != null ? known : inUse.computeIfAbsent(type, t -> lookup(t, t.fixedId()));
    }

    @Override
    public SchemaLookupResult<Schema> resolveSchemaByArtifactReference(ArtifactReference reference) {
        int id = reference.getContentId().intValue();
        return lookup(requireNonNull(byId(id)), id);
    }

    private static SchemaLookupResult<Schema> lookup(EventType type, int id) {
        return SchemaLookupResult.<Schema>builder()
                .contentId(id)
                .parsedSchema(new Parsed(type))
                .build();
    }

    @Override
    public SchemaParser<Schema, Event> getSchemaParser() {
        throw new UnsupportedOperationException("schemas are bundled, not parsed from data");
    }

    @Override
    public void setClientFacade(RegistryClientFacade client) {}

    @Override
    public void setArtifactResolverStrategy(ArtifactReferenceResolverStrategy<Schema, Event> strategy) {}

    @Override
    public void reset() {}

    @Override
    public void close() {}
}
