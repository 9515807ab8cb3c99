package io.netloom.mlready.column;

import io.netloom.sweep.document.Words;
import java.util.Collection;
import java.util.Locale;
import java.util.OptionalInt;

/** Why a feature cannot be computed. Whoever knows the feature, and its place in the definition, adds them. */
public final class Unusable extends RuntimeException {
    private static final int MOST_LISTED = 100;

    private final boolean missing;
    private final int row;

    private Unusable(String message, boolean missing, int row) {
        super(message);
        this.missing = missing;
        this.row = row;
    }

    public Unusable(String format, Object... arguments) {
        this(String.format(Locale.ROOT, format, arguments), false, -1);
    }

    /** No {@code what}, such as a column, has this name. */
    public static Unusable unknown(String what, String name, Collection<String> known) {
        var listed = String.join(", ", known.stream().limit(MOST_LISTED).toList());
        var hint = Words.suggest(name, known);
        return new Unusable(
                "unknown " + what + " " + Words.quote(name) + ". " + (hint.startsWith("Did") ? hint + " " : "")
                        + "There are: " + listed + (known.size() > MOST_LISTED ? ", ..." : ""),
                true,
                -1);
    }

    /** The same, blaming one sample of those being computed. */
    public Unusable inRow(int sample) {
        return new Unusable(String.valueOf(getMessage()), missing, sample);
    }

    /** Whether a column or table is not there, which {@code optional} forgives. */
    public boolean isMissing() {
        return missing;
    }

    public OptionalInt row() {
        return row < 0 ? OptionalInt.empty() : OptionalInt.of(row);
    }
}
