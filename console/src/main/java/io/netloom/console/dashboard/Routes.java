package io.netloom.console.dashboard;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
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

    record Overview(@JsonUnwrapped ClusterWatch.Sight cluster, boolean takesSweeps, List<Datasets.Summary> datasets) {}

    interface Handler {
        void answer(Exchange exchange, List<String> stars) throws IOException, InterruptedException;
    }

    private interface Action {
        Pipeline.Accepted ask(Pipeline pipeline, String name) throws IOException, InterruptedException;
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
        addAction("runs/*/cancel", Pipeline::cancel);
        addAction("runs/*/resume", Pipeline::resumeRun);
        addAction("datasets/*/resume", Pipeline::resumeDataset);
        add(
                "GET",
                "runs/*/sweep",
                (exchange, stars) -> exchange.sendJson(200, pipeline().sweepText(stars.get(0))));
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

    private void addAction(String path, Action action) {
        add("POST", path, (exchange, stars) -> exchange.sendJson(202, action.ask(pipeline(), stars.get(0))));
    }

    private Overview overview() throws InterruptedException {
        Pipeline pipeline = attached.get().orElse(null);
        return pipeline == null
                ? new Overview(ClusterWatch.Sight.NO_CLUSTER, false, datasets.summaries())
                : new Overview(pipeline.look(), pipeline.takesSweeps(), datasets.summaries());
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
