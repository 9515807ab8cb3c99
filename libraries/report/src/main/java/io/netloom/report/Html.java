package io.netloom.report;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Markup. Every child that is not itself markup is escaped, so a capture's text stays text. */
record Html(String markup) {
    static final Html NOTHING = new Html("");

    /** {@code opening} is a tag's name and attributes, and never holds text from a capture. */
    static Html tag(String opening, @Nullable Object... children) {
        return new Html(
                "<" + opening + ">" + of(Arrays.asList(children)).markup() + "</" + opening.split(" ", 2)[0] + ">");
    }

    static Html of(@Nullable Object child) {
        if (child instanceof Html html) {
            return html;
        }
        if (child instanceof Collection<?> children) {
            return new Html(children.stream().map(each -> of(each).markup()).collect(Collectors.joining()));
        }
        String text = child == null || child instanceof Number ? Figures.number((Number) child) : child.toString();
        return new Html(text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
    }

    static Html section(String title, Object... children) {
        return tag("section", tag("h2", title), List.of(children));
    }

    static Html note(String text) {
        return tag("p class=note", text);
    }

    static Html bar(double fraction) {
        return tag("div class=bar", tag(String.format(Locale.ROOT, "div style='width:%.1f%%'", 100 * fraction)));
    }

    static List<@Nullable Object> cells(@Nullable Object... cells) {
        return Arrays.asList(cells);
    }

    /** Nothing if there are no rows. A heading that starts with '#' marks a column of figures. */
    static <T> Html table(List<String> headings, Collection<T> rows, Function<T, List<@Nullable Object>> cells) {
        if (rows.isEmpty()) {
            return NOTHING;
        }
        var titles =
                headings.stream().map(heading -> heading.replaceFirst("^#", "")).toArray();
        var body = rows.stream().map(row -> row("td", headings, cells.apply(row).toArray()));
        return tag("div class=scroll", tag("table", row("th", headings, titles), body.toList()));
    }

    private static Html row(String cell, List<String> headings, Object[] values) {
        var cells = new Html[values.length];
        Arrays.setAll(cells, i -> tag(headings.get(i).startsWith("#") ? cell + " class=n" : cell, values[i]));
        return tag("tr", List.of(cells));
    }
}
