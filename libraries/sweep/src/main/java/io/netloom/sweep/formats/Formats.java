package io.netloom.sweep.formats;

import io.netloom.schemas.BadInput;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells the formats apart by content, since RouteNet's GML, SNDlib's files and edge lists are all named {@code .txt}. */
public final class Formats {
    /** How deep lists, objects or elements may nest. */
    static final int DEEPEST = 64;

    private static final int OPENING = 1 << 16;

    /** {@code sign} is looked for in a file's opening: its first lines, stripped, without the comments. */
    private record Format(Pattern sign, BiConsumer<String, Draft> parser) {
        Format(String sign, BiConsumer<String, Draft> parser) {
            this(Formats.sign(sign), parser);
        }
    }

    /** A format that has no words of its own, and is told by the shape of its rows. */
    private record TableFormat(Predicate<TextTableFile> fits, BiConsumer<TextTableFile, Draft> parser) {}

    private static final List<Format> FORMATS = List.of(
            new Format("\\A<(?!number of |total od |!doctype html|html\\b)", XmlCursor::parse),
            new Format("\\A[{\\[]", NodeLinkJson::parse),
            new Format("\\A\\?SNDlib|^ *+(NODES|DEMANDS) *+\\( *+$", SndlibNative::parse),
            new Format("\\A(NODES|DEMANDS)[ \\t]++\\d++[ \\t]*+$", Repetita::parse),
            new Format(Dot.SIGN, Dot::parse),
            new Format("(^|[\"\\d] )graph\\s*+\\[", Gml::parse));

    /** Never tried on demands, whose lists can look the same. */
    private static final List<Format> TOPOLOGY_FORMATS = List.of(
            new Format(Brite.SIGN, Brite::parse),
            new Format(Hpcc.SIGN, Hpcc::parse),
            new Format(Rocketfuel.MAP_SIGN, Rocketfuel::parseMap),
            new Format(Rocketfuel.LATENCIES_SIGN, Rocketfuel::parseLatencies));

    private static final List<TableFormat> TABLE_FORMATS = List.of(
            new TableFormat(AdjacencyMatrix::fits, AdjacencyMatrix::parse),
            new TableFormat(Inet::fits, Inet::parse),
            new TableFormat(AsRelationships::fits, AsRelationships::parse));

    private Formats() {}

    /** Reads a topology; {@code source} names it in messages. */
    public static Draft topology(String text, String source, ReadingRules reading) {
        return read(text, new Draft(source, reading), TOPOLOGY_FORMATS, Formats::plainTopology);
    }

    /** Reads demands between {@code sites}: a list or matrix, or any format that holds demands. */
    public static Draft demands(String text, String source, List<Draft.ListedNode> sites, ReadingRules reading) {
        return read(
                text, new Draft(source, reading), List.of(), (table, draft) -> DemandTable.parse(table, draft, sites));
    }

    /**
     * Reads a series of demands between {@code sites} into {@code matrices}. The draft has its notes and its unit.
     *
     * @param opening the whole lines at the start of {@code all}
     */
    public static Draft series(
            String opening, Reader all, String source, List<Draft.ListedNode> sites, DemandMatrices matrices) {
        Draft draft = new Draft(source, ReadingRules.CURRENT);
        TextTableFile table = table(opening, Separator::ofSeries, draft);
        var rows = new StreamedRows(table, all, draft);
        Predicate<String> isNode = DemandTable.namesOneOf(sites);
        Optional<TableLine> comment = table.comment()
                .filter(words -> words.width() == table.rows().get(0).width());
        if (Stream.concat(comment.stream(), table.rows().stream().limit(Listing.MOST_TITLE_ROWS))
                .anyMatch(row -> Listing.isHeader(row, isNode))) {
            SeriesList.read(table, rows, matrices, draft);
        } else {
            SeriesGrid.read(table, rows, sites, matrices, draft);
        }
        return draft;
    }

    static TextTableFile table(String text, Function<String, Character> separatorOf, Draft draft) {
        refuseEmpty(text, draft);
        return new TextTableFile(text, separatorOf, draft);
    }

    private static void refuseEmpty(String text, Draft draft) {
        if (text.isBlank()) {
            throw draft.error("the file is empty");
        }
    }

    static Pattern sign(String pattern) {
        return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);
    }

    static BadInput tooDeep(Draft draft, int line) {
        return draft.error(line, "nested more than " + DEEPEST + " levels deep, which is the limit");
    }

    private static Draft read(String text, Draft draft, List<Format> more, BiConsumer<String, Draft> table) {
        refuseEmpty(text, draft);
        String opening = text.substring(0, Math.min(text.length(), OPENING))
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !TableDialect.isComment(line))
                .collect(Collectors.joining("\n"));
        Optional<Format> signed = Stream.concat(FORMATS.stream(), more.stream())
                .filter(format -> format.sign().matcher(opening).find())
                .findFirst();
        if (signed.isEmpty()) {
            UnreadFormat.ofOpening(opening).ifPresent(unread -> {
                throw unread.refusal(draft);
            });
        }
        signed.map(Format::parser).orElse(table).accept(text, draft);
        return draft;
    }

    private static void plainTopology(String text, Draft draft) {
        Optional<Tgf> tgf = Tgf.find(text, draft);
        if (tgf.isPresent()) {
            tgf.get().parse(draft);
            return;
        }
        TextTableFile table = new TextTableFile(text, draft);
        TABLE_FORMATS.stream()
                .filter(format -> format.fits().test(table))
                .findFirst()
                .map(TableFormat::parser)
                .orElse(EdgeList::parse)
                .accept(table, draft);
    }
}
