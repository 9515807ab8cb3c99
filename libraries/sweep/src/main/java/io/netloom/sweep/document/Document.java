package io.netloom.sweep.document;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.netloom.schemas.BadInput;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads YAML or JSON, told apart by content, of up to 1 MB. Every fault is a {@link BadInput}. */
public final class Document {
    /** The size limit. */
    public static final int MEGABYTES = 1;

    private static final String KIND = "sweep file";

    /** Text from a web page has no-break spaces as indentation and after punctuation. */
    private static final Pattern PASTED_SPACE = Pattern.compile("(?m)(?:^|(?<=[:,-]))[ \u00a0]++");

    private Document() {}

    public static Node read(Path file) {
        return tree(TextFile.read(file, KIND, MEGABYTES).text(), file.toString());
    }

    /** Reads {@code text}, which messages call {@code source}. */
    public static Node parse(String text, String source) {
        return parse(text, source, MEGABYTES);
    }

    /** The same, for text that netloom wrote, which has a limit of its own. */
    public static Node parse(String text, String source, int megabytes) {
        TextFile.checkSize(source, text.getBytes(StandardCharsets.UTF_8).length, KIND, megabytes);
        return tree(TextFile.normalise(text), source);
    }

    /** Reads the text of a {@link TextFile}, whose size has been checked. */
    public static Node tree(String text, String source) {
        String spaced = withPlainSpaces(text);
        String opening = spaced.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("//"))
                .limit(2)
                .collect(Collectors.joining());
        Node root = opening.startsWith("{") ? braced(spaced, opening, source) : YamlTree.parse(spaced, source);
        if (root.isNull()) {
            throw new BadInput(source + ": the file is empty. `netloom init` writes a sweep to start from");
        }
        return root;
    }

    /** The same, of a kind of file that is always JSON, so that its faults are told in JSON's terms. */
    public static Node json(String text, String source) {
        try {
            return JsonTree.parse(withPlainSpaces(text), source);
        } catch (JsonProcessingException e) {
            throw JsonTree.explain(e, source);
        }
    }

    private static String withPlainSpaces(String text) {
        return PASTED_SPACE
                .matcher(text)
                .replaceAll(run -> " ".repeat(run.group().length()));
    }

    /** JSON is tried first because it allows tabs and escapes that YAML parsers refuse. */
    private static Node braced(String text, String opening, String source) {
        try {
            return JsonTree.parse(text, source);
        } catch (JsonProcessingException notJson) {
            if (opening.substring(1).stripLeading().startsWith("\"")) {
                throw JsonTree.explain(notJson, source);
            }
            return YamlTree.parse(text, source);
        }
    }
}
