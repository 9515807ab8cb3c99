package io.netloom.sweep;

import io.netloom.model.Engine;
import io.netloom.model.Engines;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import java.util.List;
import java.util.function.Function;

/** Refuses what belongs to another engine by name, where it would else only be called unknown. */
record ForeignKeys(Engine own, Engine other) {
    static void refuse(Node root, Engine own) {
        Engines.all().stream()
                .filter(other -> !other.version().id().equals(own.version().id()))
                .forEach(other -> new ForeignKeys(own, other).refuse(root));
    }

    private void refuse(Node root) {
        refuse(root, keys -> keys.top().names());
        refuse(root.getOrEmpty("network"), keys -> keys.links().names());
        Node levels = root.getOrEmpty("levels");
        levels.getOrEmpty("traffic_profile")
                .entries()
                .values()
                .forEach(profile -> refuse(profile, keys -> keys.profileKeys().names()));
        levels.getOrEmpty("topology").entries().values().forEach(level -> refuse(level, EngineKeys::levelKeys));
        for (Node router : root.getOrEmpty("routers").asList()) {
            String name = router.isScalar() ? Words.fold(router.asString().strip()) : "";
            if (other.router(name).isPresent() && own.router(name).isEmpty()) {
                throw refusal(
                        router,
                        name + " is a router",
                        own.routers().stream().map(RouterTraits::name).toList());
            }
        }
    }

    private void refuse(Node mapping, Function<EngineKeys, List<String>> keysOf) {
        List<String> allowed = keysOf.apply(EngineKeys.of(own));
        for (String key : keysOf.apply(EngineKeys.of(other))) {
            if (mapping.isMap() && mapping.get(key).isPresent() && !allowed.contains(key)) {
                throw refusal(mapping.require(key), Words.quote(key) + " is a key", allowed);
            }
        }
    }

    private BadInput refusal(Node where, String what, List<String> allowed) {
        return where.error("%s of the %s engine, and this sweep has the %s engine%s. Remove it, or set `engine: %s`"
                .formatted(
                        what,
                        other.version().id(),
                        own.version().id(),
                        allowed.isEmpty() ? "" : ", which has " + String.join(", ", allowed),
                        other.version().id()));
    }
}
