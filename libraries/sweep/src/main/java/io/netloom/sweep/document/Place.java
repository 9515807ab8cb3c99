package io.netloom.sweep.document;

import io.netloom.schemas.BadInput;
import org.jspecify.annotations.Nullable;

/** Where a value stands: under {@code parent}, at {@code key} or else at {@code index}. */
record Place(
        String source,
        int line,
        @Nullable Place parent,
        @Nullable String key,
        int index,
        int depth) {
    static final int DEEPEST = 32;

    Place {
        if (depth > DEEPEST) {
            throw new BadInput(
                    source + ":" + line + ": nested more than " + DEEPEST + " levels deep, which is the limit");
        }
    }

    static Place root(String source) {
        return new Place(source, 1, null, null, 0, 0);
    }

    Place member(String name, int atLine) {
        return new Place(source, atLine, this, name, 0, depth + 1);
    }

    Place item(int position, int atLine) {
        return new Place(source, atLine, this, null, position, depth + 1);
    }

    /** Leaves out the position of a list's single values, which a message quotes anyway. */
    String path(boolean scalar) {
        if (parent == null) {
            return "";
        }
        String above = parent.path(false);
        if (key == null) {
            return scalar ? above : above + "[" + index + "]";
        }
        return (above.isEmpty() ? "" : above + ".") + Words.shorten(key);
    }

    BadInput error(boolean scalar, String message) {
        String path = path(scalar);
        return new BadInput(source + ":" + line + ": " + (path.isEmpty() ? "" : path + ": ") + message);
    }
}
