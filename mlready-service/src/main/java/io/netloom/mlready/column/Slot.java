package io.netloom.mlready.column;

/**
 * Names a column of prepared samples. The group is an object, {@code flag/object}, or one of the constants here, which
 * no object can be named.
 */
public record Slot(String group, String name) {
    public static final String KEYS = ":keys";
    public static final String KEEP = ":keep";
    public static final String TARGET = ":target";

    /** Whether this is an input of the model, with statistics and parameters. All else stays raw. */
    public boolean holdsFeature() {
        return !group.startsWith(":");
    }

    /** The same feature with no flag. Selections share their parameters. */
    public Slot unflagged() {
        return new Slot(group.substring(group.indexOf('/') + 1), name);
    }
}
