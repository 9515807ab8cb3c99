package io.netloom.sweep.document;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Names that become folders, splits and Kafka keys, and so must be safe on every file system. */
public final class Names {
    private static final int LONGEST = 100;
    private static final Pattern SAFE = Pattern.compile("\\w[\\w-]{0," + (LONGEST - 1) + "}");
    private static final Pattern DEVICE = Pattern.compile("(?i)con|prn|aux|nul|com\\d|lpt\\d");

    private Names() {}

    /** Returns {@code name}, or reports at {@code where} why it is not safe. */
    public static String check(String name, Node where) {
        if (!SAFE.matcher(name).matches()) {
            throw where.error(Words.quote(name) + " is not a valid name. Use 1 to " + LONGEST
                    + " letters (A-Z, a-z), digits, '-' and '_', not starting with '-'");
        }
        if (DEVICE.matcher(name).matches()) {
            throw where.error(Words.quote(name) + " cannot name a folder on Windows. Choose another name");
        }
        return name;
    }

    /** The safe name that is closest to {@code text}. */
    public static String closestTo(String text) {
        String name = Normalizer.normalize(text, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^\\w-]+|^-", "_");
        name = name.substring(0, Math.min(name.length(), LONGEST));
        return name.isEmpty() || DEVICE.matcher(name).matches() ? name + "_" : name;
    }

    /** A file's name without its last extension. */
    public static String stem(String fileName) {
        int dot = fileName.lastIndexOf('.');
        return dot > 0 ? fileName.substring(0, dot) : fileName;
    }
}
