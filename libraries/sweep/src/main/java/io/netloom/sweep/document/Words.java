package io.netloom.sweep.document;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Users' words in messages: quoting them, and finding what a misspelt one was meant to be. */
public final class Words {
    private static final int LONGEST_QUOTE = 80;
    private static final int MOST_LISTED = 24;

    private Words() {}

    /** In quotes, cut short and with no control characters. */
    public static String quote(String text) {
        return '"' + shorten(text) + '"';
    }

    /** A count with its noun, as in "1 edge" or "3 edges". */
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** The form in which built-in names match: in lower case, with {@code _} for {@code -}. */
    public static String fold(String name) {
        return name.toLowerCase(Locale.ROOT).replace('-', '_');
    }

    /** A sentence that offers the nearest of {@code valid}, and lists them all when none is near. */
    public static String suggest(String word, Collection<String> valid) {
        String typed = fold(shorten(word));
        Optional<String> nearest = valid.stream().min(Comparator.comparingInt(v -> distance(typed, fold(shorten(v)))));
        if (nearest.isEmpty()) {
            return "None is allowed here.";
        }
        String best = fold(shorten(nearest.get()));
        if (distance(typed, best) <= Math.max(2, best.length() / 3)) {
            return "Did you mean " + quote(nearest.get()) + "?";
        }
        String listed = valid.stream().limit(MOST_LISTED).map(Words::shorten).collect(Collectors.joining(", "));
        return "Allowed: " + listed + (valid.size() > MOST_LISTED ? ", ..." : "") + " (the nearest is "
                + quote(nearest.get()) + ")";
    }

    static String shorten(String text) {
        String cut = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return cut.replaceAll("[\\p{Cc}\\p{Cf}]", "?");
    }

    /** Levenshtein's distance. */
    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
