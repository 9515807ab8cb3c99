package io.netloom.dataset.store;

import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a dataset's files are called, from its root. They are the same in every store. */
public final class DatasetKeys {
    public static final String DATA = "data";
    public static final String COMMITS = "data/_commits";
    public static final String STAGING = "data/_staging";
    public static final String CLAIM = "data/_commits/sweep.json";
    public static final String MANIFEST = "data/manifest.json";
    public static final String INPUTS = "data/_inputs";
    public static final String CARD = "README.md";
    public static final String CROISSANT = "croissant.json";

    private static final Pattern COMMIT = Pattern.compile(COMMITS + "/part-(\\d{5})\\.json");

    private DatasetKeys() {}

    public static String table(String table) {
        return "data/" + table;
    }

    public static String part(String table, int shard) {
        return table(table) + "/" + stem(shard) + ".parquet";
    }

    public static String commit(int shard) {
        return COMMITS + "/" + stem(shard) + ".json";
    }

    /** The shard whose commit has this key, if any has. */
    public static OptionalInt shardOfCommit(String key) {
        Matcher name = COMMIT.matcher(key);
        return name.matches() ? OptionalInt.of(Integer.parseInt(name.group(1))) : OptionalInt.empty();
    }

    public static String stem(int shard) {
        String digits = Integer.toString(shard);
        return "part-" + "0".repeat(Math.max(0, 5 - digits.length())) + digits;
    }
}
