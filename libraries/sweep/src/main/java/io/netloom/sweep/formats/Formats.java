package io.netloom.sweep.formats;

import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Words;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells the formats apart by content, since RouteNet's GML, SNDlib's files and edge lists are all named {@code .txt}. */
public final class Formats {
    /** How deep lists, objects or elements may nest. */
    static final int DEEPEST = 64;

    private static final int OPENING = 1 << 16;

    private record Format(Pattern sign, BiConsumer<String, Draft> parser) {
        Format(String sign, BiConsumer<String, Draft> parser) {
            this(Pattern.compile(sign, Pattern.CASE_INSENSITIVE | Pattern.MULTILINE), parser);
        }
    }

    private static final List<Format> FORMATS = List.of(
            new Format("\\A<", XmlCursor::parse),
            new Format("\\A[{\\[]", NodeLinkJson::parse),
            new Format("\\A\\?SNDlib|^ *+(NODES|DEMANDS) *+\\( *+$", SndlibNative::parse),
            new Format("\\A(NODES|DEMANDS)[ \\t]++\\d++[ \\t]*+$", Repetita::parse),
            new Format("(^|[\"\\d] )graph\\s*+\\[", Gml::parse),
            new Format("\\A(strict )?(di)?graph\\b[^\\n{]{0,200}\\s?\\{|\\A\\*(vertices|network)", Formats::refuse));

    private Formats() {}

    /** Reads a topology; {@code source} names it in messages. */
    public static Draft topology(String text, String source) {
        return read(text, source, EdgeList::parse);
    }

    /** Reads demands between {@code sites}: a list or matrix, or any format that holds demands. */
    public static Draft demands(String text, String source, List<Draft.ListedNode> sites) {
        return read(text, source, (table, draft) -> DemandTable.parse(table, draft, sites));
    }

    static BadInput tooDeep(Draft draft, int line) {
        return draft.error(line, "nested more than " + DEEPEST + " levels deep, which is the limit");
    }

    private static Draft read(String text, String source, BiConsumer<String, Draft> table) {
        Draft draft = new Draft(source);
        if (text.isBlank()) {
            throw draft.error("the file is empty");
        }
        String opening = text.substring(0, Math.min(text.length(), OPENING))
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !TableDialect.isComment(line))
                .collect(Collectors.joining("\n"));
        FORMATS.stream()
                .filter(format -> format.sign().matcher(opening).find())
                .findFirst()
                .map(Format::parser)
                .orElse(table)
                .accept(text, draft);
        return draft;
    }

    private static void refuse(String text, Draft draft) {
        throw draft.error(
                "this is none of GML, GraphML, node-link JSON, SNDlib, REPETITA or an edge list. It starts with "
                        + Words.quote(text.strip().lines().findFirst().orElse("")));
    }
}
