package io.netloom.console.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.console.tap.Sql;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** One request over a plain socket, since Java's clients will not send another {@code Host} or an {@code Origin}. */
record Http(int status, String headers, String body) {

    static Http get(String link, String path, String... headers) throws IOException {
        return send(link, "GET", path, new byte[0], headers);
    }

    static Http send(String link, String method, String path, byte[] body, String... headers) throws IOException {
        int port = URI.create(link).getPort();
        List<String> lines =
                new ArrayList<>(List.of(method + " " + path + " HTTP/1.0", "Content-Length: " + body.length));
        lines.addAll(List.of(headers));
        if (lines.stream().noneMatch(line -> line.startsWith("Host:"))) {
            lines.add("Host: localhost:" + port);
        }
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.setSoTimeout(60_000);
            socket.getOutputStream().write((String.join("\r\n", lines) + "\r\n\r\n").getBytes(UTF_8));
            socket.getOutputStream().write(body);
            String[] parts = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            return new Http(Integer.parseInt(parts[0].substring(9, 12)), parts[0], parts[1]);
        }
    }

    JsonNode json() throws IOException {
        return Sql.json(body);
    }

    /** The status and the message, as in {@code 404 There is no ...}. */
    String error() throws IOException {
        return status + " " + json().path("error").asText();
    }
}
