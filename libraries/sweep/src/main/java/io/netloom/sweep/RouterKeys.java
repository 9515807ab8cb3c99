package io.netloom.sweep;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.netloom.model.Engine;
import io.netloom.model.Engines;
import io.netloom.model.catalogue.RouterTraits;
import io.netloom.schemas.spec.Experiment;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.experiment.RouterLevel;
import io.netloom.sweep.key.JsonSchemas;
import io.netloom.sweep.key.KeyForm;
import io.netloom.sweep.key.KeyForms;
import io.netloom.sweep.key.KeyValues;
import io.netloom.sweep.key.SweepKey;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The keys whose values are routers: the engine's, or the user's {@code own}. */
record RouterKeys(Engine engine, List<RouterLevel> own) {
    List<RouterTraits> all() {
        return Stream.concat(engine.routers().stream(), own.stream().map(level -> RouterTraits.of(level.router())))
                .toList();
    }

    SweepKey<List<String>> routers() {
        KeyForm<List<String>> form = KeyForms.distinct(
                KeyForms.oneOf(all().stream().map(RouterTraits::name).toList()));
        return SweepKey.writtenAlways(
                "routers",
                "Each sees the same graph, arrivals and failures.",
                new KeyForm<>(
                        form.reader(),
                        form.writer(),
                        () -> JsonSchemas.distinct(JsonSchemas.offering(Engines.routerNames(), JsonSchemas.name()))),
                engine.routers().stream()
                        .filter(RouterTraits::usual)
                        .map(RouterTraits::name)
                        .toList());
    }

    SweepKey<String> calibrate() {
        List<String> names = Stream.concat(
                        all().stream()
                                .filter(router -> router.hasFixedRoutes() && !router.needsPaths())
                                .map(RouterTraits::name),
                        Stream.of(Experiment.UNCALIBRATED))
                .toList();
        return SweepKey.of(
                "calibrate",
                "The router with fixed routes under which load_level is the busiest link's share, or none to take demands as given.",
                new KeyForm<>(
                        node -> calibrate(node, names),
                        TextNode::new,
                        () -> JsonSchemas.offering(names, JsonSchemas.name())),
                Experiment.NONE.calibrate());
    }

    /** The user's routers that a sweep with these values runs or calibrates by, by name. */
    List<RouterLevel> used(KeyValues sweep) {
        String calibrate = SweepKeys.calibrate(this, sweep);
        return own.stream()
                .filter(level ->
                        level.name().equals(calibrate) || sweep.get(routers()).contains(level.name()))
                .sorted(Comparator.comparing(RouterLevel::name))
                .toList();
    }

    /** For a sweep's schema: unless it defines routers, it can list only the built-in ones. */
    static ObjectNode builtInUnlessDefined() {
        ObjectNode defines = JsonSchemas.empty().set("required", JsonSchemas.texts(List.of(SweepKeys.LEVELS.name())));
        defines.putObject("properties")
                .putObject(SweepKeys.LEVELS.name())
                .put("type", "object")
                .set("required", JsonSchemas.texts(List.of(DesignKeys.ROUTER)));
        ObjectNode rule = JsonSchemas.empty().set("if", defines);
        rule.putObject("else")
                .putObject("properties")
                .set("routers", JsonSchemas.distinct(JsonSchemas.oneOf(Engines.routerNames())));
        return rule;
    }

    private String calibrate(Node value, List<String> allowed) {
        all().stream()
                .filter(router -> Words.fold(router.name())
                        .equals(Words.fold(value.asString().strip())))
                .findFirst()
                .filter(router -> !allowed.contains(router.name()))
                .ifPresent(router -> {
                    throw value.error(router.name()
                            + " has no fixed routes of its own, so load cannot be calibrated for it. Allowed: "
                            + String.join(", ", allowed));
                });
        return value.oneOf(allowed);
    }
}
