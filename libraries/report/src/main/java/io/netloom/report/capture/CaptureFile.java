package io.netloom.report.capture;

import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One file of a capture, and what was wrong with it. */
final class CaptureFile {
    private static final int MAX_TEXT_MB = 64;
    private static final int MAX_LINE = 65_536;
    private static final int MAX_WARNINGS = 10;
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*m");

    private final Path path;
    private final String name;
    private final List<String> warnings = new ArrayList<>();
    private int unlisted;

    /** Thrown by a parser to pass over one line. */
    static final class BadLine extends RuntimeException {
        BadLine(String expected) {
            super("expected " + expected, null, false, false);
        }
    }

    CaptureFile(Path path, String name) {
        this.path = path;
        this.name = name;
    }

    Path path() {
        return path;
    }

    /** Null, with a warning, if the file is too large or unreadable. */
    @Nullable
    String text() {
        try {
            return TextFile.read(path, "capture file", MAX_TEXT_MB).text();
        } catch (BadInput e) {
            add(String.valueOf(e.getMessage()).replace(path.toString(), name));
            return null;
        }
    }

    /** Gives the parser each line that is not blank, stripped of margins and terminal colours. */
    void eachLine(Consumer<String> parser) {
        String text = text();
        int number = 0;
        for (var lines = (text == null ? "" : text).lines().iterator(); lines.hasNext(); ) {
            String line = COLOUR.matcher(lines.next()).replaceAll("").strip();
            number++;
            try {
                if (line.length() > MAX_LINE) {
                    throw new BadLine("at most " + MAX_LINE + " characters in a line");
                } else if (!line.isEmpty()) {
                    parser.accept(line);
                }
            } catch (BadLine e) {
                warn(number, e.getMessage() + ", but found: " + excerpt(line));
            }
        }
    }

    void warn(String problem) {
        add(name + ": " + problem);
    }

    void warn(int line, String problem) {
        add(name + ":" + line + ": " + problem);
    }

    /** For a file that gave nothing, unless a warning already says why. */
    void warnHoldsNo(String what) {
        if (warnings.isEmpty()) {
            warn(1, "holds no " + what);
        }
    }

    List<String> warnings() {
        var all = new ArrayList<>(warnings);
        if (unlisted > 0) {
            all.add(name + ": and " + unlisted + " more");
        }
        return all;
    }

    private void add(String warning) {
        if (warnings.size() < MAX_WARNINGS) {
            warnings.add(warning.replaceAll("\\p{Cc}", " "));
        } else {
            unlisted++;
        }
    }

    private static String excerpt(String line) {
        return line.length() <= 80 ? line : line.substring(0, 80) + "...";
    }
}
