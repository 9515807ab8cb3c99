package io.netloom.console.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.netloom.dataset.store.DatasetRoot;
import io.netloom.runtime.kafka.Cluster;
import io.netloom.runtime.kafka.Environment;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLEncoder;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The dashboard's HTTP server. */
public final class Dashboard implements AutoCloseable {
    private static final Duration STALL = Duration.ofSeconds(30);
    private static final int MOST_THREADS = Viewers.MOST + 32;

    static {
        // The JDK's server has no other way to be set up: send small writes at once, and drop a request that dawdles.
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
        System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "30");
    }

    private final HttpServer server;
    private final Access access;
    private final Viewers viewers;
    private final ExecutorService threads =
            new ThreadPoolExecutor(0, MOST_THREADS, 1, TimeUnit.MINUTES, new SynchronousQueue<>(), Dashboard::daemon);
    private final AtomicReference<@Nullable Pipeline> pipeline = new AtomicReference<>();
    private final DatasetRoot output;
    private final Datasets datasets;

    private Dashboard(DatasetRoot output, String host, int port, Optional<String> token) throws IOException {
        this.output = output;
        if (port < 0 || port > 65_535) {
            throw new BadInput("--port: " + port + " is not a port. Use 1 to 65535, or 0 for any free one.");
        }
        try {
            InetAddress address = InetAddress.getAllByName(host)[0];
            access = Access.to(host, address, token);
            server = HttpServer.create(new InetSocketAddress(address, port), 0);
        } catch (UnknownHostException | BindException e) {
            throw new BadInput(
                    "The dashboard cannot listen on " + host + " port " + port + ": " + e.getMessage() + ".", e);
        }
        viewers = new Viewers(STALL);
        datasets = new Datasets(output);
        var routes = new Routes(datasets, () -> Optional.ofNullable(pipeline.get()), viewers);
        server.createContext("/", http -> answer(http, routes));
        server.setExecutor(threads);
    }

    /** Shows the datasets in {@code output}. With no {@code host}, that is {@code NETLOOM_HOST} or else loopback. */
    public static Dashboard start(DatasetRoot output, @Nullable String host, int port, Environment environment)
            throws IOException {
        return start(output, host, port, environment, null);
    }

    /** Has the cluster before it answers, so that a page which reconnects is never told that there is none. */
    static Dashboard start(
            DatasetRoot output, @Nullable String host, int port, Environment environment, @Nullable Cluster cluster)
            throws IOException {
        String chosen = host != null ? host : environment.text("NETLOOM_HOST").orElse("127.0.0.1");
        var dashboard = new Dashboard(output, chosen, port, environment.text("NETLOOM_TOKEN"));
        if (cluster != null) {
            dashboard.attach(cluster);
        }
        dashboard.server.start();
        return dashboard;
    }

    /** Shows the cluster's runs too, until {@link #detach}. It need not be up yet. */
    public void attach(Cluster cluster) {
        pipeline.set(new Pipeline(cluster, output.takesAny(), datasets));
    }

    public void detach() {
        Pipeline attached = pipeline.getAndSet(null);
        if (attached != null) {
            attached.close();
        }
    }

    /** What to open in a browser. It has the token, if there is one. */
    public String link() {
        return address() + (access.token() == null ? "" : "?token=" + URLEncoder.encode(access.token(), UTF_8));
    }

    String address() {
        boolean everywhere = server.getAddress().getAddress().isAnyLocalAddress();
        String host = everywhere ? "localhost" : access.host();
        String name = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
        return "http://" + name + ":" + server.getAddress().getPort() + "/";
    }

    private void answer(HttpExchange http, Routes routes) throws IOException {
        var exchange = new Exchange(http);
        try {
            if (exchange.path().equals("/health")) {
                exchange.sendJson(200, Map.of("status", "UP"));
            } else {
                access.check(exchange);
                if (!access.signIn(exchange)) {
                    routes.answer(exchange);
                }
            }
        } catch (IOException | InterruptedException | RuntimeException e) {
            // Only a failure that reaches the server makes it forget the connection.
            if (exchange.answered()) {
                throw new IOException(e);
            }
            Refusal.of(e).send(exchange);
        }
        http.close();
    }

    static Thread daemon(Runnable work) {
        var thread = new Thread(work, "netloom-dashboard");
        thread.setDaemon(true);
        return thread;
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.stop(0);
        viewers.close();
        detach();
    }
}
