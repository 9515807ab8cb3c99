package io.netloom.console.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import io.netloom.console.tap.EventJson;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** One HTTP request and its answer. */
final class Exchange {
    private static final String POLICY =
            "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    /** So much of a body that is too large is read and dropped, so that its sender still hears the answer. */
    private static final long MOST_BYTES_DROPPED = 16 << 20;

    private final HttpExchange http;

    Exchange(HttpExchange http) {
        this.http = http;
        setHeader("Content-Security-Policy", POLICY);
        setHeader("X-Content-Type-Options", "nosniff");
        setHeader("Referrer-Policy", "same-origin");
        setHeader("Cache-Control", "no-store");
    }

    void require(String method) {
        if (!http.getRequestMethod().equals(method)) {
            setHeader("Allow", method);
            throw new Refusal(405, path() + " takes only " + method + ".");
        }
    }

    String path() {
        return Objects.requireNonNullElse(http.getRequestURI().getPath(), "");
    }

    Optional<String> header(String name) {
        return Optional.ofNullable(http.getRequestHeaders().getFirst(name));
    }

    /** A parameter of the query. An empty one counts as absent. */
    Optional<String> parameter(String name) {
        String query = Objects.requireNonNullElse(http.getRequestURI().getRawQuery(), "");
        return Arrays.stream(query.split("&", -1))
                .filter(pair -> pair.startsWith(name + "="))
                .map(pair -> URLDecoder.decode(pair.substring(name.length() + 1), UTF_8))
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    Optional<Integer> number(String name) {
        return parameter(name).map(value -> number(name, value));
    }

    static int number(String name, String value) {
        if (!value.matches("[0-9]{1,9}")) {
            throw new BadInput(name + ": \"" + value + "\" is not a whole number from 0 to 999999999.");
        }
        return Integer.parseInt(value);
    }

    byte[] body(int mostBytes) throws IOException {
        InputStream in = http.getRequestBody();
        byte[] body = in.readNBytes(mostBytes + 1);
        if (body.length <= mostBytes) {
            return body;
        }
        var buffer = new byte[1 << 16];
        long size = body.length;
        for (int read = 0; read >= 0 && size < MOST_BYTES_DROPPED; read = in.read(buffer)) {
            size += read;
        }
        String has = size < MOST_BYTES_DROPPED ? "has" : "has at least";
        throw new Refusal(
                413, String.format(Locale.ROOT, "The request %s %,d bytes; the limit is %,d.", has, size, mostBytes));
    }

    void setHeader(String name, String value) {
        http.getResponseHeaders().set(name, value);
    }

    boolean answered() {
        return http.getResponseCode() != -1;
    }

    void sendJson(int status, Object value) throws IOException {
        send(status, "application/json", EventJson.of(value).getBytes(UTF_8));
    }

    void send(int status, String type, byte[] body) throws IOException {
        boolean withBody = body.length > 0 && !http.getRequestMethod().equals("HEAD");
        setHeader("Content-Type", type);
        http.sendResponseHeaders(status, withBody ? body.length : -1);
        if (withBody) {
            http.getResponseBody().write(body);
        }
    }

    /** Begins an answer of unknown length. */
    OutputStream stream(String type) throws IOException {
        setHeader("Content-Type", type);
        http.sendResponseHeaders(200, 0);
        return http.getResponseBody();
    }
}
