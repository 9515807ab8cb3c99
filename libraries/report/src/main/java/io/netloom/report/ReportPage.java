package io.netloom.report;

import static io.netloom.report.Html.tag;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.report.capture.Capture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** The page: where the time went, then one section for each part that the capture has. */
public final class ReportPage {
    private static final String HEAD = """
            <!doctype html><html lang=en><meta charset=utf-8>
            <meta name=viewport content="width=device-width,initial-scale=1">
            <meta http-equiv=Content-Security-Policy content="default-src 'none'; style-src 'unsafe-inline'">
            """;

    private ReportPage() {}

    public static String write(Path folder, Capture capture, TimeSpent time) throws IOException {
        String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        Html main = tag(
                "main",
                tag("h1", "netloom report ", tag("small", name)),
                ProfileSections.stages(time),
                warnings(capture.warnings()),
                capture.jfr() == null ? Html.NOTHING : ProfileSections.recording(capture.jfr()),
                SeriesCharts.section(capture.timeseries()),
                capture.perf() == null ? Html.NOTHING : ToolSections.perf(capture.perf()),
                ToolSections.bpftrace(capture.bpftrace()),
                ToolSections.aiperf(capture.aiperf()),
                capture.nsys() == null ? Html.NOTHING : ToolSections.nsight(capture.nsys()),
                capture.prometheus() == null ? Html.NOTHING : ToolSections.prometheus(capture.prometheus()));
        return HEAD
                + Html.of(List.of(tag("title", "netloom report: ", name), tag("style", style()), main))
                        .markup() + "\n";
    }

    private static Html warnings(List<String> warnings) {
        var items = warnings.stream().map(warning -> tag("li", warning)).toList();
        return items.isEmpty() ? Html.NOTHING : Html.section("What could not be read", tag("ul class=warnings", items));
    }

    private static Html style() throws IOException {
        try (var css = Objects.requireNonNull(ReportPage.class.getResourceAsStream("report.css"))) {
            return new Html(new String(css.readAllBytes(), UTF_8));
        }
    }
}
