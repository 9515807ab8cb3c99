package io.netloom.console.dashboard;

import io.netloom.schemas.control.RunStatus;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The API, as docs/api.md describes it. A star in a route stands for one segment of the path. */
final class Routes {
    private static final int MOST_SWEEP_BYTES = 1 << 20;
    private static final Duration OVERVIEW_PERIOD = Duration.ofMillis(250);

    record Overview(
            ThroughputProbe.Broker broker,
            boolean takesSweeps,
            long eventsPerSecond,
            List<RunStatus> runs,
            List<Datasets.Summary> datasets) {}

    interface Handler {
        void answer(Exchange exchange, List<String> stars) throws IOException, InterruptedException;
    }

    private record Route(String method, Pattern path, Handler handler) {}

    private final List<Route> routes = new ArrayList<>();
    private final Datasets datasets;
    private final Supplier<Optional<Pipeline>> attached;
    private final Viewers viewers;

    Routes(Datasets datasets, Supplier<Optional<Pipeline>> attached, Viewers viewers) {
        this.datasets = datasets;
        this.attached = attached;
        this.viewers = viewers;
        add("GET", "overview", (exchange, stars) -> exchange.sendJson(200, overview()));
        add("GET", "overview/stream", (exchange, stars) -> viewers.serve(exchange, this::streamOverview));
        add("POST", "runs", this::submit);
        add(
                "POST",
                "runs/*/cancel",
                (exchange, stars) -> exchange.sendJson(202, pipeline().cancel(stars.get(0))));
        add("GET", "runs/*/stream", this::streamRun);
        new DatasetRoutes(datasets).forEach((path, handler) -> add("GET", path, handler));
    }

    void answer(Exchange exchange) throws IOException, InterruptedException {
        for (Route route : routes) {
            Matcher match = route.path().matcher(exchange.path());
            if (match.matches()) {
                exchange.require(route.method());
                route.handler()
                        .answer(
                                exchange,
                                IntStream.rangeClosed(1, match.groupCount())
                                        .mapToObj(match::group)
                                        .toList());
                return;
            }
        }
        Assets.send(exchange);
    }

    private void add(String method, String path, Handler handler) {
        routes.add(new Route(method, Pattern.compile("/api/" + path.replace("*", "([^/]+)")), handler));
    }

    private Overview overview() throws IOException, InterruptedException {
        Pipeline pipeline = attached.get().orElse(null);
        if (pipeline == null) {
            return new Overview(ThroughputProbe.Broker.NONE, false, 0, List.of(), datasets.summaries());
        }
        ThroughputProbe.Reading pulse = pipeline.pulse();
        return new Overview(
                pulse.broker(), pipeline.takesSweeps(), pulse.eventsPerSecond(), pipeline.runs(), datasets.summaries());
    }

    private void streamOverview(EventStream viewer) throws IOException, InterruptedException {
        Overview sent = null;
        while (true) {
            Overview overview = overview();
            if (!overview.equals(sent)) {
                viewer.send("overview", overview);
                sent = overview;
            }
            viewer.keepAlive();
            Thread.sleep(OVERVIEW_PERIOD.toMillis());
        }
    }

    private void submit(Exchange exchange, List<String> stars) throws IOException, InterruptedException {
        byte[] sweep = exchange.body(MOST_SWEEP_BYTES);
        exchange.sendJson(202, pipeline().submit(sweep, exchange.parameter("pace")));
    }

    private void streamRun(Exchange exchange, List<String> stars) throws IOException, InterruptedException {
        Optional<Integer> episode = exchange.number("episode");
        viewers.serve(exchange, pipeline().watch(stars.get(0), episode));
    }

    private Pipeline pipeline() {
        return attached.get()
                .orElseThrow(() -> new Refusal(
                        409, "This server shows files only. Start it with --bootstrap to reach a pipeline."));
    }
}
