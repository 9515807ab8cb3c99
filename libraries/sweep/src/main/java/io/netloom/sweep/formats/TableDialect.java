package io.netloom.sweep.formats;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What tables of links hold that CSV does not: three kinds of comment, columns aligned by blanks, and Python dicts. */
final class TableDialect {
    private static final Pattern COMMENT = Pattern.compile("#|%|//");
    private static final String BLANK = "[\\x00-\\x20&&[^\\n]]";

    /** A quoted cell is matched only so that nothing inside it is. */
    private static final String QUOTED_OR_DICT = "(?:\"(?:[^\"]++|\"\")*+\"?|(?<dict>\\{.*+))";

    /** Here a number sign also starts a comment after the last column. */
    private static final Pattern IN_PLAIN_COLUMNS =
            compile("(?<drop>^%1$s*+(?:%2$s).*+|%1$s++#.*+|^%1$s++|%1$s++$)|(?<![^\\x00-\\x20])%3$s|(?<gap>%1$s++)"
                    .formatted(BLANK, COMMENT, QUOTED_OR_DICT));

    private TableDialect() {}

    static boolean isComment(String line) {
        return COMMENT.matcher(line).lookingAt();
    }

    /** Empties comments and quotes dicts; a space as {@code separator} replaces each run of blanks. No line moves. */
    static String toCsv(String text, char separator) {
        boolean plain = separator == ' ';
        Matcher found = (plain ? IN_PLAIN_COLUMNS : inSeparatedCells(separator)).matcher(text);
        return found.replaceAll(match -> {
            if (found.start("drop") >= 0) {
                return "";
            }
            if (plain && found.start("gap") >= 0) {
                return " ";
            }
            // NetworkX ends a line with a dict, which holds blanks, commas and quotes.
            String dict = found.group("dict");
            return dict == null ? "$0" : Matcher.quoteReplacement('"' + dict.replace("\"", "\"\"") + '"');
        });
    }

    /** Here a lone number sign is no comment, as it often heads a first column. */
    private static Pattern inSeparatedCells(char separator) {
        String escaped = "\\x{" + Integer.toHexString(separator) + "}";
        String padding = "[" + BLANK + "&&[^" + escaped + "]]*+";
        return compile("(?<drop>^%1$s(?!#%2$s)(?:%3$s).*+)|(?<![^\\n%2$s])%1$s%4$s"
                .formatted(padding, escaped, COMMENT, QUOTED_OR_DICT));
    }

    private static Pattern compile(String pattern) {
        return Pattern.compile(pattern, Pattern.MULTILINE | Pattern.UNIX_LINES);
    }
}
