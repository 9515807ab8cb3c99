package io.netloom.sweep.formats;

import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Words;

/** The words, quoted strings and brackets of GML and of SNDlib's native format. A {@code #} starts a comment. */
final class Tokens {
    private final String text;
    private final char opening;
    private final char closing;
    private final Draft draft;
    private int at;
    private int line = 1;

    Tokens(String text, char opening, char closing, Draft draft) {
        this.text = text;
        this.opening = opening;
        this.closing = closing;
        this.draft = draft;
    }

    int line() {
        return line;
    }

    BadInput error(String message) {
        return draft.error(line, message);
    }

    boolean hasNext() {
        while (at < text.length() && (isSpace(text.charAt(at)) || text.charAt(at) == '#')) {
            if (text.charAt(at) == '#') {
                skipLine();
            } else if (text.charAt(at++) == '\n') {
                line++;
            }
        }
        return at < text.length();
    }

    void skipLine() {
        int end = text.indexOf('\n', at);
        at = end < 0 ? text.length() : end;
    }

    boolean atOpen() {
        return peek() == opening;
    }

    boolean atQuote() {
        return peek() == '"';
    }

    void open() {
        if (!atOpen()) {
            throw error("expected '" + opening + "', found " + Words.quote(word()));
        }
        at++;
    }

    /** Takes a closing bracket if that is next. */
    boolean takeClose() {
        boolean closes = peek() == closing;
        at += closes ? 1 : 0;
        return closes;
    }

    void close() {
        if (!takeClose()) {
            throw error("expected '" + closing + "', found " + Words.quote(word()));
        }
    }

    /** Skips from an opening bracket to its partner. */
    void skipGroup() {
        open();
        int depth = 1;
        while (depth > 0) {
            if (takeClose()) {
                depth--;
            } else if (!atOpen()) {
                word();
            } else if (++depth > Formats.DEEPEST) {
                throw Formats.tooDeep(draft, line);
            } else {
                open();
            }
        }
    }

    /** A bare word, or a string without its quotes. */
    String word() {
        char first = peek();
        if (first == opening || first == closing) {
            throw error("expected a value, found '" + first + "'");
        }
        int start = at;
        if (first == '"') {
            int end = text.indexOf('"', start + 1);
            if (end < 0) {
                throw error("this quote is never closed");
            }
            String string = text.substring(start + 1, end);
            line += (int) string.chars().filter(c -> c == '\n').count();
            at = end + 1;
            return string;
        }
        while (at < text.length()
                && !isSpace(text.charAt(at))
                && text.charAt(at) != opening
                && text.charAt(at) != closing) {
            at++;
        }
        return text.substring(start, at);
    }

    private char peek() {
        if (!hasNext()) {
            throw error("the file ends too early. Was it cut short, or is a '" + closing + "' missing?");
        }
        return text.charAt(at);
    }

    private static boolean isSpace(char c) {
        return c <= ' ' || c == '\u00a0';
    }
}
