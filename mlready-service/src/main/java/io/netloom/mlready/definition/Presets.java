package io.netloom.mlready.definition;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.sweep.document.Document;
import io.netloom.sweep.document.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** The built-in definitions, each in a YAML file beside this class. */
public final class Presets {
    private static final List<String> NAMES = List.of(
            "flow_delay",
            "queue_forecast",
            "congestion_graph",
            "route_delay",
            "failure_localisation",
            "transfer_slowdown");

    private Presets() {}

    static Node named(Node entry) {
        return Document.parse(text(entry), "preset " + entry.oneOf(NAMES));
    }

    /** The definition that an entry of {@code caches} stands for, as YAML. */
    public static String text(Node entry) {
        try (var in = Objects.requireNonNull(Presets.class.getResourceAsStream(entry.oneOf(NAMES) + ".yaml"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
