package io.netloom.model;

import io.netloom.model.catalogue.RouterTraits;
import io.netloom.model.topology.Topologies;
import io.netloom.schemas.NotServed;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.schemas.spec.EpisodeSpec;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** The engines that this process has: those that {@code META-INF/services} lists, and of two with one id the first. */
public final class Engines {
    private static final List<Engine> INSTALLED =
            ServiceLoader.load(Engine.class, Engine.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();

    private Engines() {}

    /** The engine of a sweep that names none. */
    public static Engine usual() {
        return reading(EngineVersion.FIRST);
    }

    /** One for each id, the usual one first. */
    public static List<Engine> all() {
        return Stream.concat(Stream.of(usual()), INSTALLED.stream())
                .map(engine -> named(engine.version().id()).orElseThrow())
                .distinct()
                .toList();
    }

    /** Of the routers that any engine has. */
    public static List<String> routerNames() {
        return all().stream()
                .flatMap(engine -> engine.routers().stream())
                .map(RouterTraits::name)
                .distinct()
                .toList();
    }

    /** The engine that understands what this version made: itself, or a later one. Throws {@link NotServed}. */
    public static Engine reading(EngineVersion made) {
        return named(made.id())
                .filter(engine -> engine.version().version() >= made.version())
                .orElseThrow(() -> lacking(made));
    }

    /** The engine that gives this very version's rows. Throws {@link NotServed}. */
    public static Engine exactly(EngineVersion wanted) {
        return named(wanted.id())
                .filter(engine -> engine.version().equals(wanted))
                .orElseThrow(() -> lacking(wanted));
    }

    /** The engine for an episode, which has its routers too, and its generator unless a file's graph is yet to be put in.
     * Throws {@link NotServed}. */
    public static Engine simulating(EpisodeSpec spec, boolean graphFollows) {
        Engine engine = exactly(EngineVersion.orFirst(spec.engine()));
        for (String router : spec.routers()) {
            if (engine.router(router).isEmpty()
                    && spec.experimentOrNone().router(router).isEmpty()) {
                throw new NotServed("it needs the router " + router + ", which this netloom does not have");
            }
        }
        EpisodeSpec.Topology topology = spec.topology();
        if (!graphFollows && topology.graph() == null && !Topologies.names().contains(topology.name())) {
            throw new NotServed("it needs the generator " + topology.name() + ", which this netloom does not have");
        }
        return engine;
    }

    public static Optional<Engine> named(String id) {
        return INSTALLED.stream()
                .filter(engine -> engine.version().id().equals(id))
                .findFirst();
    }

    private static NotServed lacking(EngineVersion wanted) {
        String own =
                named(wanted.id()).map(engine -> engine.version().toString()).orElse("no such engine");
        return new NotServed("it needs the model " + wanted + ", and this netloom has " + own);
    }
}
