package io.netloom.sweep.key;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.sweep.document.Node;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One key of a sweep file. At its default it is left out of a dataset's config, and so of the sweep's identity: adding
 * a key changes no sweep that does not use it.
 *
 * @param meaning a sentence for editors
 * @param usual null if the key has no default of its own
 */
public record SweepKey<T>(
        String name,
        String meaning,
        KeyForm<T> form,
        @Nullable T usual,
        boolean alwaysWritten,
        boolean decisive) {
    public static <T> SweepKey<T> of(String name, String meaning, KeyForm<T> form, @Nullable T usual) {
        return new SweepKey<>(name, meaning, form, usual, false, true);
    }

    /** A key that is written even at its default. Only those that an engine had in its first release can be. */
    public static <T> SweepKey<T> writtenAlways(String name, String meaning, KeyForm<T> form, @Nullable T usual) {
        return new SweepKey<>(name, meaning, form, usual, true, true);
    }

    /** For a key at the top level that decides no row, and so is no part of the sweep's identity. */
    public SweepKey<T> notDecisive() {
        return new SweepKey<>(name, meaning, form, usual, alwaysWritten, false);
    }

    public Optional<T> read(Node parent) {
        return parent.get(name).map(form.reader());
    }

    void write(KeyValues values, ObjectNode parent) {
        values.find(this).map(form.writer()).ifPresent(json -> {
            if (alwaysWritten
                    || usual == null
                    || !json.toString().equals(form.writer().apply(usual).toString())) {
                parent.set(name, json);
            }
        });
    }

    public ObjectNode schema() {
        ObjectNode schema = JsonSchemas.described(meaning, form.schema().get());
        return usual == null ? schema : schema.set("default", form.writer().apply(usual));
    }
}
