package io.netloom.report;

import static io.netloom.report.Html.bar;
import static io.netloom.report.Html.cells;
import static io.netloom.report.Html.note;
import static io.netloom.report.Html.section;
import static io.netloom.report.Html.table;
import static io.netloom.report.Html.tag;

import io.netloom.report.capture.Activity;
import io.netloom.report.capture.Profile;
import java.util.List;

/** The page's sections on stages, methods, threads and memory. */
final class ProfileSections {
    private ProfileSections() {}

    static Html stages(TimeSpent time) {
        List<String> verdict = time.verdict();
        if (verdict.isEmpty()) {
            return note("This capture has neither timers nor a profile of netloom's stages.");
        }
        double most = time.rows().stream()
                .mapToDouble(TimeSpent.ActivityTime::percent)
                .max()
                .orElseThrow();
        Html table = table(
                List.of("Stage", "", "#Share", "#CPU s", "#Timer s", "Work"),
                time.rows(),
                row -> cells(
                        tag("b", row.stage().label()),
                        tag(row.stage() == time.bottleneck() ? "div class=top" : "div", bar(row.percent() / most)),
                        Figures.percent(row.percent()),
                        Figures.seconds(row.cpuSeconds()),
                        Figures.seconds(row.timerSeconds()),
                        tag("span class=note", work(row.stage()))));
        return section(
                "Where the time went",
                tag("p class=verdict", verdict.get(0)),
                tag("p", String.join(" ", verdict.subList(1, verdict.size()))),
                table,
                note("A timer is wall time added over threads. It keeps running while its thread waits for a core"
                        + " or for another stage, so on shared cores it can be far from the CPU time."));
    }

    static Html recording(Profile profile) {
        return Html.of(List.of(methods(profile), threads(profile), memory(profile)));
    }

    private static Html methods(Profile profile) {
        List<Profile.Method> methods = profile.hottestMethods();
        return section(
                "Hottest methods",
                table(
                        List.of("Method", "Stage", "", "#Share"),
                        methods,
                        method -> cells(
                                code(method.name()),
                                method.stage().label(),
                                bar(method.percent() / methods.get(0).percent()),
                                Figures.percent(method.percent()))),
                note("Time in the method itself, from " + Figures.number(profile.samples()) + " samples."));
    }

    private static Html threads(Profile profile) {
        Profile.Usage usage = profile.usage();
        if (usage == null) {
            return Html.NOTHING;
        }
        return section(
                "Busiest threads",
                table(
                        List.of("Thread", "", "#Of one core", "#CPU s"),
                        usage.threads(),
                        thread -> cells(
                                tag("code", thread.name()),
                                bar(thread.cpuSeconds() / usage.wallSeconds()),
                                Figures.percent(100 * thread.cpuSeconds() / usage.wallSeconds()),
                                thread.cpuSeconds())),
                note("The process used %s CPU seconds in %s seconds. A thread near 100%% holds the others back."
                        .formatted(Figures.number(usage.cpuSeconds()), Figures.number(usage.wallSeconds()))));
    }

    private static Html memory(Profile profile) {
        Profile.Pauses pauses = profile.pauses();
        return section(
                "Allocation and pauses",
                tag(
                        "p",
                        "About ",
                        profile.allocation().totalBytes() / 1e6,
                        " MB were allocated. ",
                        List.of(
                                "The collector paused ",
                                pauses.count(),
                                " times, for ",
                                pauses.totalMs(),
                                " ms in all and ",
                                pauses.longestMs(),
                                " ms at most.")),
                table(
                        List.of("Method", "Type", "#MB"),
                        profile.allocation().sites(),
                        site -> cells(code(site.method()), code(site.type()), site.bytes() / 1e6)));
    }

    /** A qualified name with its package dimmed. */
    private static Html code(String name) {
        String prefix = name.replaceFirst("^((?:[a-z0-9_]++\\.)*+).*", "$1");
        return tag("code", tag("span class=note", prefix), tag("span", name.substring(prefix.length())));
    }

    private static String work(Activity activity) {
        return switch (activity) {
            case SIMULATE -> "The network model and its routers";
            case SERIALISE -> "Events into Avro";
            case BROKER -> "Kafka's broker, clients and ledger";
            case DECODE -> "Avro back into events";
            case ENCODE -> "Rows into Parquet, with zstd";
            case COMMIT -> "Hashing, syncing and the manifest";
            case CACHE -> "The ML-ready caches";
            case JVM -> "Loading, compiling and collecting";
            case OTHER -> "The command, and this capture";
        };
    }
}
