package io.netloom.runtime.kafka;

import java.security.SecureRandom;
import java.util.HexFormat;

/** Names for runs, attempts and workers. They are short, because every step event carries two. */
public final class Ids {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Ids() {}

    public static String next() {
        return HexFormat.of().toHexDigits(RANDOM.nextLong(), 12);
    }
}
