package io.netloom.sweep.formats;

import java.util.List;
import java.util.regex.Pattern;

/** Works out what separates a table's cells. A space stands for any run of blanks. */
final class Separator {
    private static final int SAMPLE = 200;
    private static final List<Character> CANDIDATES = List.of('\t', ';', '|', ',');
    private static final Pattern WITH_DECIMAL_COMMA = Pattern.compile("\\d++(,\\d++)?+([eE][-+]?\\d++)?");
    private static final Pattern QUOTED_OR_DICT = Pattern.compile("\"[^\"]*+\"|\\{.*+");
    private static final Pattern COLUMNS_WITH_COMMA_IN_NUMBER =
            Pattern.compile("[^,\\s]++\\s++[^,\\s]++\\s[^,]*\\d,\\d");
    private static final Pattern ALIGNED_BY_TABS = Pattern.compile("[^\\t]++\\t\\t");
    private static final Pattern ROCKETFUEL_PLACE = Pattern.compile(",\\+(?=\\p{L})");
    private static final Pattern COUNTS = Pattern.compile("\\d++ ++\\d++");
    private static final Pattern SEPARATED_WORDS = Pattern.compile("[,;|] ?\\p{L}");
    private static final Pattern BLANKS = Pattern.compile("\\s++");
    private static final Pattern TAB = Pattern.compile("\\t");

    private Separator() {}

    /** For a series, whose dates may have blanks, and whose first columns are numbers too. */
    static char ofSeries(String text) {
        List<String> lines = sample(text);
        char usual = of(text);
        if (usual == ' '
                && lines.stream()
                        .anyMatch(line ->
                                line.indexOf(',') >= 0 && !BLANKS.matcher(line).find())) {
            return ',';
        }
        boolean decimalCommas = usual == ','
                && lines.stream()
                        .allMatch(line -> BLANKS.matcher(line).find()
                                && BLANKS.splitAsStream(line).allMatch(WITH_DECIMAL_COMMA.asMatchPredicate()));
        return decimalCommas ? ' ' : usual;
    }

    /** For paths. Blanks stand inside a path, so they separate cells only if nothing else does on most rows. */
    static char ofPaths(String text) {
        List<String> lines = sample(text);
        return CANDIDATES.stream()
                .filter(candidate -> 2
                                * lines.stream()
                                        .filter(line -> line.indexOf(candidate) >= 0)
                                        .count()
                        > lines.size())
                .findFirst()
                .orElse(' ');
    }

    private static List<String> sample(String text) {
        return text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !TableDialect.isComment(line))
                .limit(SAMPLE)
                .map(line -> QUOTED_OR_DICT.matcher(line).replaceAll("q"))
                .map(line -> ROCKETFUEL_PLACE.matcher(line).replaceAll(""))
                .toList();
    }

    static char of(String text) {
        List<String> lines = sample(text);
        for (char candidate : CANDIDATES) {
            if (2 * lines.stream().filter(line -> separates(candidate, line)).count() > lines.size()) {
                return candidate == '\t' && spacesSeparateToo(lines) ? ' ' : candidate;
            }
        }
        return ' ';
    }

    private static boolean separates(char candidate, String line) {
        return line.indexOf(candidate) >= 0
                && !(candidate == ','
                        && COLUMNS_WITH_COMMA_IN_NUMBER.matcher(line).lookingAt())
                && !(candidate == '\t' && ALIGNED_BY_TABS.matcher(line).lookingAt() && line.split("\t+", 6).length < 3);
    }

    /**
     * Between tabs a space is part of a name, as in {@code New York}. It separates only if every line then has two nodes
     * and the same count of numbers, and tabs alone would leave lines uncut or make a value of a node. Or if a space stands
     * between the counts on the first line, as Inet writes them.
     */
    private static boolean spacesSeparateToo(List<String> lines) {
        List<TableLine> words = cut(lines, BLANKS);
        List<TableLine> cells = cut(lines, TAB);
        boolean regular =
                words.stream().allMatch(row -> row.width() == words.get(0).width())
                        && words.stream()
                                .skip(1)
                                .flatMap(row -> row.from(2).cells().stream())
                                .allMatch(Notation::isNumeric);
        boolean uncut = cells.stream()
                .anyMatch(row ->
                        row.width() < 2 && !SEPARATED_WORDS.matcher(row.cell(0)).find());
        boolean valueAsNode = cells.stream()
                        .allMatch(row -> row.cell(0).contains(" ") && Notation.isNumeric(row.cell(1)))
                && words.stream().allMatch(row -> Notation.isNumeric(row.cell(0)) == Notation.isNumeric(row.cell(1)));
        return COUNTS.matcher(lines.get(0)).matches()
                || (regular
                        && (uncut || valueAsNode || LinkEnds.of(words, 0, 1).fitBetterThan(LinkEnds.of(cells, 0, 1))));
    }

    private static List<TableLine> cut(List<String> lines, Pattern separator) {
        return lines.stream()
                .map(line -> new TableLine(
                        0, separator.splitAsStream(line).map(String::strip).toList()))
                .toList();
    }
}
