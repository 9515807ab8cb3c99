package io.netloom.report.capture;

import io.netloom.report.capture.CaptureFile.BadLine;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses {@code perf stat}, as a table or with {@code -x}, in any locale. */
final class PerfStat {
    private static final String UNCOUNTED = "<not (?:counted|supported)>";
    private static final String INTERVAL = "\\d++[.,]\\d{9}";
    private static final String SOCKET = "[SN]\\d[-\\w]*+";
    private static final String UNIT = "[mnu]?sec|[mnu]s|Joules|m?Watts|[KMG]i?B|[Bb]ytes|C";

    /** The slice is the leading columns of -I, -A and --per-socket. */
    private static final Pattern TABLE =
            Pattern.compile("(?<slice>(?:%s\\s++(?=[\\d<]|CPU\\d|[SN]\\d))?(?:CPU\\d++\\s++|%s\\s++\\d++\\s++)?)"
                            .formatted(INTERVAL, SOCKET)
                    + "(?<value>%s|\\d(?:[.,'\u2019\u202f\u2009\u00a0 ]?\\d){0,40})\\s++".formatted(UNCOUNTED)
                    + "(?:(?:%s)\\s++)?(?<event>[\\w%%]\\S*+)(?:\\s++[#(\\[].*)?".formatted(UNIT));

    /** An event may hold the separator, so it runs up to the next field that is a number. */
    private static final Pattern SEPARATED =
            Pattern.compile("(?<slice>(?:%s\\W)?(?:CPU\\d++\\W|%s\\W\\d++\\W)?)".formatted(INTERVAL, SOCKET)
                    + "(?<value>%s|\\d{1,30}(?:[.,]\\d{1,6})?)(?<x>[^\\w. ])".formatted(UNCOUNTED)
                    + "[a-zA-Z]*+\\k<x>(?<event>\\w\\S*?)(?:\\k<x>\\d[\\d.]*+%?(?:(?:\\k<x>|,).*)?)?");

    private static final Pattern SECONDS =
            Pattern.compile("(\\d{1,20}(?:[.,]\\d{1,20})?)\\s++(?:\\+- \\S++\\s++)?seconds (time elapsed|user|sys).*");
    private static final Pattern LOOKS_COUNTED = Pattern.compile("[\\d<].*");
    /** Counts are whole, or have two decimals (six in old versions). A group of digits has three or four. */
    private static final Pattern FRACTION = Pattern.compile("[.,](\\d{1,2}|\\d{5,})$");

    private final List<Map<String, @Nullable BigDecimal>> earlier = new ArrayList<>();
    private Map<String, @Nullable BigDecimal> counters = new LinkedHashMap<>();
    private @Nullable BigDecimal elapsed;
    private boolean headed;

    static @Nullable Perf read(CaptureFile part) {
        var stat = new PerfStat();
        part.eachLine(stat::accept);
        if (stat.counters.isEmpty()) {
            part.warnHoldsNo("counters of perf stat in its last run");
            return null;
        }
        var events = new PerfRatios(stat.counters);
        return new Perf(
                stat.counters,
                stat.elapsed,
                events.ratio("instructions", "cycles", 1),
                events.ratio("cache-misses", "cache-references", 100),
                events.ratio("branch-misses", "branches", 100),
                stat.earlier);
    }

    private void accept(String line) {
        Matcher seconds = SECONDS.matcher(line);
        Matcher separated = SEPARATED.matcher(line);
        Matcher table = TABLE.matcher(line);
        if (line.startsWith("# started on") || line.startsWith("Performance counter stats")) {
            startRun();
        } else if (seconds.matches()) {
            if (seconds.group(2).equals("time elapsed")) {
                elapsed = new BigDecimal(seconds.group(1).replace(',', '.'));
            }
        } else if (separated.matches()) {
            count(separated);
        } else if (table.matches()) {
            count(table);
        } else if (LOOKS_COUNTED.matcher(line).matches()) {
            throw new BadLine("a count and an event");
        }
    }

    /** What precedes the first heading is the measured program's own output. */
    private void startRun() {
        if (headed && !counters.isEmpty()) {
            earlier.add(counters);
        }
        headed = true;
        counters = new LinkedHashMap<>();
        elapsed = null;
    }

    /** Slices of time or of the machine add up. An event that was merely asked for twice does not. */
    private void count(Matcher row) {
        String event = row.group("event");
        BigDecimal value = value(row.group("value"));
        BigDecimal before = counters.get(event);
        if (before == null) {
            counters.put(event, value);
        } else if (value != null && !row.group("slice").isEmpty()) {
            counters.put(event, before.add(value));
        }
    }

    private static @Nullable BigDecimal value(String text) {
        if (text.startsWith("<")) {
            return null;
        }
        Matcher fraction = FRACTION.matcher(text);
        int decimals = fraction.find() ? fraction.group(1).length() : 0;
        return new BigDecimal(text.replaceAll("\\D", "")).movePointLeft(decimals);
    }
}
