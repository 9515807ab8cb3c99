package io.netloom.mlready.build;

import io.netloom.mlready.definition.Definition;
import io.netloom.mlready.source.Digests;
import io.netloom.mlready.source.Part;
import io.netloom.mlready.source.Source;
import io.netloom.mlready.store.Description;
import io.netloom.mlready.store.Generations;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A definition with the source that it has now. */
public record Job(Definition definition, Source source) {

    Generations generations(Path mlready) {
        return new Generations(
                mlready, definition.name(), definition.normaliser().name());
    }

    /** Decides all that is made of these parts. */
    String hash(List<Part> parts) throws IOException {
        var decisive = new ArrayList<>(List.of(
                "version " + Description.VERSION, definition.node().toJson().toString(), source.identity()));
        for (var part : parts) {
            decisive.add(part.name());
            decisive.add(part.hash());
        }
        return Digests.of(decisive);
    }

    /** Whether the generation is true of the shards that it covers, and says rightly whether more are to come. */
    boolean isTrueOf(Description generation) throws IOException {
        var names = generation.shards().stream().map(String::valueOf).collect(Collectors.toSet());
        var covered = source.parts().stream()
                .filter(part -> names.contains(part.name()))
                .toList();
        return generation.complete() == source.complete()
                && covered.size() == names.size()
                && generation.hash().equals(hash(covered));
    }

    boolean isCoveredBy(Description generation) {
        return generation.shards().size() == source.parts().size();
    }
}
