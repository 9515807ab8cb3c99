package io.netloom.console.system;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;

/** One of the three Quarkus services, as a process on a port of its own choosing. */
record ServiceProcess(Child child) implements AutoCloseable {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** On a busy machine, Vert.x would take a slow start for a stuck thread, and log a stack trace that no fault made. */
    private static final String NO_TRACE_OF_SLOWNESS = "-Dquarkus.vertx.warning-exception-time=" + Child.LONG;

    static ServiceProcess start(String kind, Map<String, String> environment) {
        Path jar = Child.ROOT.resolve(kind + "-service/target/quarkus-app/quarkus-run.jar");
        return new ServiceProcess(Child.java(kind, Child.JAVA, environment, NO_TRACE_OF_SLOWNESS, "-jar", jar));
    }

    int port() {
        return Integer.parseInt(child.awaitOutput("Listening on: http://127.0.0.1:(\\d+)"));
    }

    HttpResponse<String> get(String path) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port() + path))
                .timeout(Child.LONG);
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    boolean healthy(String probe) throws IOException, InterruptedException {
        return get("/q/health/" + probe).statusCode() == 200;
    }

    ServiceProcess awaitReady() {
        Waits.until(() -> healthy("ready"));
        return this;
    }

    /** The sum of the Prometheus samples whose line begins with this. */
    double metric(String prefix) throws IOException, InterruptedException {
        return sum(get("/q/metrics").body(), prefix);
    }

    static double sum(String page, String prefix) {
        return page.lines()
                .filter(line -> line.startsWith(prefix))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    double episodes() throws IOException, InterruptedException {
        return metric("netloom_episodes_total{outcome=\"finished\"");
    }

    double pendingEpisodes() throws IOException, InterruptedException {
        return metric("netloom_pending_episodes");
    }

    @Override
    public void close() {
        child.close();
    }
}
