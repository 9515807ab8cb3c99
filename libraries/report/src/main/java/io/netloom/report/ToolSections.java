package io.netloom.report;

import static io.netloom.report.Html.bar;
import static io.netloom.report.Html.cells;
import static io.netloom.report.Html.note;
import static io.netloom.report.Html.section;
import static io.netloom.report.Html.table;
import static io.netloom.report.Html.tag;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.report.capture.BpfHistogram;
import io.netloom.report.capture.Nsight;
import io.netloom.report.capture.Perf;
import io.netloom.report.capture.Prometheus;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The page's sections on what other tools measured. */
final class ToolSections {
    private static final int MOST_ROWS = 2_000;

    private ToolSections() {}

    static Html perf(Perf perf) {
        return section(
                "perf stat",
                table(
                        List.of("#Seconds", "#Instructions a cycle", "#Cache misses, %", "#Branch misses, %"),
                        List.of(perf),
                        p -> cells(p.elapsedSeconds(), p.ipc(), p.cacheMissRate(), p.branchMissRate())),
                table(
                        List.of("Event", "#Count"),
                        perf.counters().entrySet(),
                        counter -> cells(
                                tag("code", counter.getKey()),
                                counter.getValue() == null ? "not counted" : counter.getValue())),
                perf.earlierRuns().isEmpty()
                        ? Html.NOTHING
                        : note("This is the last run in the file. The JSON has the earlier ones too."));
    }

    static Html bpftrace(List<BpfHistogram> histograms) {
        return histograms.isEmpty()
                ? Html.NOTHING
                : section(
                        "bpftrace",
                        tag(
                                "div class=grid",
                                histograms.stream().map(ToolSections::map).toList()));
    }

    private static Html map(BpfHistogram map) {
        double most = (double) map.buckets().stream()
                .mapToLong(BpfHistogram.HistogramBucket::count)
                .reduce(1, Math::max);
        return tag(
                "figure",
                tag("h3", map.label()),
                tag("p class=note", map.total(), " in all, p50 ", map.p50(), ", p99 ", map.p99()),
                table(
                        List.of("Bucket", "", "#Count"),
                        map.buckets(),
                        b -> cells(b.range(), bar(b.count() / most), b.count())));
    }

    static Html aiperf(Map<String, JsonNode> metrics) {
        var headings = List.of("Metric", "Unit", "#Mean", "#Min", "#p50", "#p90", "#p99", "#Max");
        Html table = table(headings, metrics.entrySet(), metric -> {
            JsonNode s = metric.getValue();
            return cells(
                    tag("code", metric.getKey()),
                    s.path("unit").asText(),
                    s.path("avg").numberValue(),
                    s.path("min").numberValue(),
                    s.path("p50").numberValue(),
                    s.path("p90").numberValue(),
                    s.path("p99").numberValue(),
                    s.path("max").numberValue());
        });
        return metrics.isEmpty() ? Html.NOTHING : section("AIPerf", table);
    }

    static Html nsight(Nsight trace) {
        return section(
                "Nsight Systems",
                table(
                        List.of("NVTX range", "#Count", "#Mean \u00b5s", "#Min \u00b5s", "#Max \u00b5s"),
                        trace.stages(),
                        r -> cells(r.name(), r.count(), r.avgUs(), r.minUs(), r.maxUs())),
                table(
                        List.of("System call", "#Count", "#Mean \u00b5s", "#Total ms"),
                        trace.syscalls(),
                        call -> cells(tag("code", call.name()), call.count(), call.avgUs(), call.totalMs())),
                tag("p", "Context switches: ", trace.contextSwitches()));
    }

    static Html prometheus(Prometheus scrape) {
        int count = scrape.samples().size();
        return section(
                "Prometheus",
                table(
                        List.of("Histogram", "#Count", "#Sum", "#p50", "#p95", "#p99"),
                        scrape.histograms(),
                        h -> cells(series(h.name(), h.labels()), h.count(), h.sum(), h.p50(), h.p95(), h.p99())),
                tag(
                        "details",
                        tag(
                                "summary",
                                count > MOST_ROWS ? List.of("The first ", MOST_ROWS, " of ") : "All ",
                                count,
                                " samples"),
                        table(
                                List.of("Series", "#Value"),
                                scrape.samples().subList(0, Math.min(count, MOST_ROWS)),
                                sample -> cells(series(sample.name(), sample.labels()), sample.value()))));
    }

    private static Html series(String name, Map<String, String> labels) {
        String pairs = labels.entrySet().stream()
                .map(label -> " " + label.getKey() + "=" + label.getValue())
                .collect(Collectors.joining());
        return tag("code", name, tag("span class=note", pairs));
    }
}
