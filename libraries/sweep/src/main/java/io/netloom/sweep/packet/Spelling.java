package io.netloom.sweep.packet;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.netloom.sweep.key.JsonSchemas;
import io.netloom.sweep.key.KeyForm;
import java.util.List;
import java.util.Locale;

/** An enum's constants as users write them. */
final class Spelling {
    private Spelling() {}

    static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static <E extends Enum<E>> KeyForm<E> form(List<E> allowed) {
        List<String> names = allowed.stream().map(Spelling::of).toList();
        return new KeyForm<>(
                node -> allowed.get(names.indexOf(node.oneOf(names))),
                constant -> JsonNodeFactory.instance.textNode(of(constant)),
                () -> JsonSchemas.oneOf(names));
    }
}
