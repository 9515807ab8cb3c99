package io.netloom.report;

import static io.netloom.report.Html.tag;

import io.netloom.report.capture.TimedValue;
import java.time.Duration;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** One small line chart for each time series. */
final class SeriesCharts {
    private static final int WIDTH = 300;
    private static final int HEIGHT = 80;

    private SeriesCharts() {}

    static Html section(Map<String, List<TimedValue>> series) {
        List<Html> charts = series.entrySet().stream()
                .map(entry -> chart(entry.getKey(), entry.getValue()))
                .toList();
        return charts.isEmpty() ? Html.NOTHING : Html.section("Over time", tag("div class=grid", charts));
    }

    private static Html chart(String key, List<TimedValue> readings) {
        DoubleSummaryStatistics all =
                readings.stream().mapToDouble(TimedValue::value).summaryStatistics();
        double floor = Math.min(0, all.getMin());
        double range = Math.max(all.getMax() - floor, Double.MIN_NORMAL);
        double seconds = secondsAt(readings, readings.get(readings.size() - 1));

        // Each column draws its lowest and highest reading, so a long series keeps its spikes and the page stays small.
        var columns = new TreeMap<Long, DoubleSummaryStatistics>();
        for (TimedValue reading : readings) {
            long x = seconds == 0 ? WIDTH / 2 : Math.round(WIDTH * secondsAt(readings, reading) / seconds);
            columns.computeIfAbsent(x, column -> new DoubleSummaryStatistics())
                    .accept(HEIGHT * (1 - (reading.value() - floor) / range));
        }
        var points = new StringBuilder();
        columns.forEach(
                (x, y) -> points.append(String.format(Locale.ROOT, "%d,%.1f %d,%.1f ", x, y.getMin(), x, y.getMax())));

        return tag(
                "figure",
                tag("h3", key),
                tag("p class=note", "mean ", all.getAverage(), ", peak ", all.getMax()),
                tag(
                        "svg viewBox='0 0 " + WIDTH + " " + HEIGHT + "' role=img",
                        tag("title", key),
                        tag("polyline points='" + points + "'")),
                tag("p class='note axis'", tag("span", "0 s"), tag("span", seconds, " s")));
    }

    private static double secondsAt(List<TimedValue> readings, TimedValue reading) {
        return Duration.between(readings.get(0).instant(), reading.instant()).toMillis() / 1e3;
    }
}
