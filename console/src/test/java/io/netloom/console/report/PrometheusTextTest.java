package io.netloom.console.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class PrometheusTextTest extends Reports {
    private static final String FILE = "prometheus/final_snapshot.txt";

    @Test
    void quantilesAreInterpolatedAndStopAtTheLastFiniteBound() throws IOException {
        write(FILE, """
                wait_bucket{le="+Inf",b="2",a="1"} 100
                wait_bucket{a="1",le="1e1",b="2"} 96
                wait_bucket{a="1",b="2",le="2",} 80
                wait_sum{b="2",a="1"} 321
                """);

        assertJson(json().at("/prometheus/histograms"), """
                [{'name': 'wait', 'labels': {'a': '1', 'b': '2'}, 'count': 100, 'sum': 321,
                  'p50': 1.25, 'p95': 9.5, 'p99': 10}]""");
    }

    @Test
    void aHistogramNeedsNeitherLabelsNorObservations() throws IOException {
        write(FILE, "idle_bucket{le=\"1\"} 0\nidle_bucket{le=\"+Inf\"} 0\n");

        assertJson(
                json().at("/prometheus/histograms"),
                "[{'name': 'idle', 'labels': {}, 'count': 0, 'sum': null, 'p50': null, 'p95': null, 'p99': null}]");
    }

    @Test
    void escapesQuotedNamesTimestampsAndExemplarsAreRead() throws IOException {
        write(FILE, """
                disk{path="D:\\\\new",said="a, \\"b}\\"\\n"} -Inf -17
                {"link.load", "link.id"="7"} NaN
                sent_total 1.5e3 # {trace="x"} 1
                """);

        var samples = json().at("/prometheus/samples");

        assertThat(samples.at("/0/labels/path").asText()).isEqualTo("D:\\new");
        assertThat(samples.at("/0/labels/said").asText()).isEqualTo("a, \"b}\"\n");
        assertThat(samples.at("/0/value").asText()).isEqualTo("-Inf");
        assertJson(samples.get(1), "{'name': 'link.load', 'labels': {'link.id': '7'}, 'value': 'NaN'}");
        assertJson(samples.get(2), "{'name': 'sent_total', 'labels': {}, 'value': 1500}");
    }

    @Test
    void aBadLineIsNamedAndCostsOnlyItself() throws IOException {
        write(FILE, "up 1\n\nlonely{a=\"b\"}\nload 1,5\nopen{a=\"b 3\n");

        assertThat(json().at("/prometheus/samples")).hasSize(1);
        assertThat(warnings()).map(w -> w.split(" ", 2)[0]).containsExactly(FILE + ":3:", FILE + ":4:", FILE + ":5:");
    }

    @Test
    void aiperfsSnapshotServesOnlyWhenThereIsNoFinalOne() throws IOException {
        write("aiperf/prometheus_snapshot.txt", "up 1\n");
        assertThat(json().at("/prometheus/samples/0/value").asInt()).isEqualTo(1);

        write(FILE, "up 2\n");
        assertThat(json().at("/prometheus/samples/0/value").asInt()).isEqualTo(2);
    }
}
