package io.netloom.console.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Stands between the browser and a dashboard on loopback, and makes chosen requests wait and fail. */
final class FlakyProxy implements AutoCloseable {
    static final String REASON = "The store is away.";

    /** Requests whose address has {@code part} wait for {@code fails}, which says what becomes of them. */
    private record Rule(String part, CompletableFuture<Boolean> fails) {}

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool(Dashboard::daemon);
    private final URI target;
    private volatile Rule rule = passing();

    FlakyProxy(String target) throws IOException {
        this.target = URI.create(target);
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    String link() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    /** Requests whose address has this text get no answer for now. */
    void hold(String part) {
        rule = new Rule(part, new CompletableFuture<>());
    }

    /** Those that are held fail, and so do later ones like them. */
    void fail() {
        rule.fails().complete(true);
    }

    /** All requests pass, those that are held too. */
    void mend() {
        Rule before = rule;
        rule = passing();
        before.fails().complete(false);
    }

    private static Rule passing() {
        return new Rule("", CompletableFuture.completedFuture(false));
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            Rule now = rule;
            if (exchange.getRequestURI().toString().contains(now.part())
                    && now.fails().join()) {
                exchange.sendResponseHeaders(503, 0);
                exchange.getResponseBody().write(("{\"error\": \"" + REASON + "\"}").getBytes(UTF_8));
            } else {
                forward(exchange);
            }
        }
    }

    private void forward(HttpExchange exchange) throws IOException {
        var onward = (HttpURLConnection)
                target.resolve(exchange.getRequestURI()).toURL().openConnection(Proxy.NO_PROXY);
        int status = onward.getResponseCode();
        for (String header : new String[] {"Content-Type", "Content-Security-Policy", "Cache-Control"}) {
            exchange.getResponseHeaders().set(header, onward.getHeaderField(header));
        }
        exchange.sendResponseHeaders(status, 0);
        try (InputStream in = status < 400 ? onward.getInputStream() : onward.getErrorStream()) {
            OutputStream out = exchange.getResponseBody();
            var buffer = new byte[1 << 16];
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                out.write(buffer, 0, read);
                out.flush();
            }
        }
    }

    @Override
    public void close() {
        mend();
        server.stop(0);
        threads.shutdownNow();
    }
}
