package io.netloom.mlready.build;

import io.netloom.mlready.definition.Definition;
import io.netloom.mlready.source.CacheSource;
import io.netloom.mlready.source.Digests;
import io.netloom.mlready.source.SourcePart;
import io.netloom.mlready.source.SplitNames;
import io.netloom.mlready.store.CacheSlot;
import io.netloom.mlready.store.GenerationDescription;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A definition with the source that it has now. */
public record CacheJob(Definition definition, CacheSource source) {

    CacheSlot slot() {
        return new CacheSlot(definition.name(), definition.normaliser().name());
    }

    /** Decides all that is made of these parts. */
    String hash(List<SourcePart> parts) throws IOException {
        var decisive = new ArrayList<>(List.of(
                "version " + GenerationDescription.VERSION,
                definition.node().toJson().toString(),
                source.identity()));
        decisive.addAll(definition.kind().additions());
        for (var part : parts) {
            decisive.add(part.name());
            decisive.add(part.hash());
        }
        return Digests.of(decisive);
    }

    /** Whether the generation is true of the shards that it covers, and says rightly whether more are to come. */
    boolean isTrueOf(GenerationDescription generation) throws IOException {
        var names = generation.shards().stream().map(String::valueOf).collect(Collectors.toSet());
        var covered = source.parts().stream()
                .filter(part -> names.contains(part.name()))
                .toList();
        return generation.complete() == source.complete()
                && (definition.files() == null
                        || SplitNames.arePossible(generation.rows().keySet()))
                && covered.size() == names.size()
                && generation.hash().equals(hash(covered));
    }

    boolean isCoveredBy(GenerationDescription generation) {
        return generation.shards().size() == source.parts().size();
    }
}
