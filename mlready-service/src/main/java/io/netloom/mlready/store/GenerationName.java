package io.netloom.mlready.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a generation is called in its cache's {@link #FOLDER}. The name decides the bytes. A link names the current one, or
 * where there are no links, a <em>pointer</em>: a file that holds what the link would.
 */
public record GenerationName(String text) {
    public static final String FOLDER = ".generations";
    public static final String POINTER = ".current";

    private static final Pattern NAME = Pattern.compile("\\w+-[0-9a-f]{16}(-partial)?(-again)?");
    private static final Pattern POINTER_TEXT = Pattern.compile("\uFEFF?\\s*\\.generations/(\\S+)\\s*");

    public static GenerationName of(CacheSlot slot, String hash, boolean complete) {
        return new GenerationName(slot.normaliser() + "-" + hash.substring(0, 16) + (complete ? "" : "-partial"));
    }

    /** Empty for what netloom did not name. */
    public static Optional<GenerationName> parse(String text) {
        return Optional.of(text).filter(NAME.asMatchPredicate()).map(GenerationName::new);
    }

    /** Empty if the pointer is damaged. */
    public static Optional<GenerationName> inPointer(byte[] bytes) {
        Matcher pointer = POINTER_TEXT.matcher(new String(bytes, UTF_8));
        return pointer.matches() ? parse(pointer.group(1)) : Optional.empty();
    }

    /** A damaged generation is built again with the same hash, and its readers keep it too. */
    public GenerationName apartFrom(Optional<GenerationName> current) {
        return current.equals(Optional.of(this)) ? new GenerationName(text + "-again") : this;
    }

    public String normaliser() {
        return text.substring(0, text.indexOf('-'));
    }

    /** From the cache's folder. */
    public String path() {
        return FOLDER + "/" + text;
    }

    public String pointerText() {
        return path() + "\n";
    }
}
