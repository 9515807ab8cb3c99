package io.netloom.console.dashboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.dataset.store.folder.OutputFolder;
import io.netloom.runtime.kafka.Environment;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccessTest {
    private static final String TOKEN = "a-token+of/16=characters";

    @TempDir
    Path folder;

    private Dashboard start(Map<String, String> variables) throws IOException {
        return Dashboard.start(new OutputFolder(folder, null), null, 0, new Environment(variables));
    }

    @Test
    void byDefaultItIsOnLoopbackAndAnswersOnlyToThisMachinesNames() throws IOException {
        try (Dashboard dashboard = start(Map.of())) {
            String link = dashboard.link();
            assertThat(link).matches("http://127\\.0\\.0\\.1:[0-9]+/");
            for (String host : List.of("localhost", "LOCALHOST:1", "127.0.0.1:80", "[::1]:8080")) {
                assertThat(Http.get(link, "/api/overview", "Host: " + host).status())
                        .isEqualTo(200);
            }
            for (String host : List.of("rebound.example", "localhost.example", "127.0.0.1.example:80", "")) {
                assertThat(Http.get(link, "/api/overview", "Host: " + host).error())
                        .startsWith("403 The Host");
            }
        }
    }

    @Test
    void anotherSitesPageIsRefused() throws IOException {
        try (Dashboard dashboard = start(Map.of())) {
            for (String header : List.of(
                    "Origin: http://other.example",
                    "Origin: http://localhost:1",
                    "Origin: null",
                    "Sec-Fetch-Site: cross-site",
                    "Sec-Fetch-Site: same-site")) {
                assertThat(Http.send(dashboard.link(), "POST", "/api/runs", new byte[0], header)
                                .error())
                        .isEqualTo("403 Requests from another site's pages are refused.");
            }
            assertThat(Http.get(dashboard.link(), "/", "Sec-Fetch-Site: cross-site")
                            .status())
                    .as("a link")
                    .isEqualTo(200);
        }
    }

    @Test
    void aTokenGuardsEverythingButHealth() throws IOException {
        try (Dashboard dashboard = start(Map.of("NETLOOM_TOKEN", TOKEN))) {
            String link = dashboard.link();
            for (String path : List.of("/", "/main.js", "/api/overview", "/api/overview/stream", "/?token=wrong")) {
                assertThat(Http.get(link, path, "Authorization: Bearer wrong").status())
                        .isEqualTo(401);
            }
            assertThat(Http.get(link, "/health", "Host: dashboard").body()).isEqualTo("{\"status\":\"UP\"}");
            assertThat(Http.get(link, "/api/overview", "Host: lab", "Authorization: Bearer " + TOKEN)
                            .status())
                    .isEqualTo(200);
        }
    }

    @Test
    void theLinkTradesItsTokenForACookie() throws IOException {
        try (Dashboard dashboard = start(Map.of("NETLOOM_TOKEN", TOKEN))) {
            URI link = URI.create(dashboard.link());
            String cookie = "netloom" + link.getPort() + "=" + TOKEN;

            Http answer = Http.get(dashboard.link(), "/?" + link.getRawQuery());

            assertThat(answer.status()).isEqualTo(303);
            assertThat(answer.headers()).contains(cookie + "; Path=/; HttpOnly; SameSite=Lax");
            assertThat(Http.get(dashboard.link(), "/api/overview", "Cookie: a=b; " + cookie)
                            .status())
                    .isEqualTo(200);
        }
    }

    @Test
    void awayFromLoopbackThereIsAlwaysAToken() throws IOException {
        InetAddress everywhere = InetAddress.getByAddress(new byte[4]);

        assertThat(Access.to("0.0.0.0", everywhere, Optional.empty()).token())
                .matches("[0-9a-f]{32}")
                .isNotEqualTo(Access.to("0.0.0.0", everywhere, Optional.empty()).token());
        assertThatThrownBy(() -> Access.to("0.0.0.0", everywhere, Optional.of("secret")))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("NETLOOM_TOKEN must be 16 to 256")
                .hasMessageNotContaining("secret");
    }

    @Test
    void aBodyOverTheLimitIsRefusedWithItsSize() throws IOException {
        try (Dashboard dashboard = start(Map.of())) {
            assertThat(Http.send(dashboard.link(), "POST", "/api/runs", new byte[3_000_000])
                            .error())
                    .isEqualTo("413 The request has 3,000,000 bytes; the limit is 1,048,576.");
        }
    }

    @Test
    void onlyThePagesOwnFilesAreServed() throws IOException {
        try (Dashboard dashboard = start(Map.of())) {
            for (String path : List.of("/", "/network/graph.js", "/vendor/uplot.js", "/vendor/uplot.css")) {
                assertThat(Http.get(dashboard.link(), path).headers()).contains("200 OK", "default-src 'self'");
            }
            for (String path :
                    List.of("/../Access.class", "/%2e%2e/web/main.js", "/network", "/api/datasets/../episodes")) {
                assertThat(Http.get(dashboard.link(), path).status()).isEqualTo(404);
            }
        }
    }

    @Test
    void aBusyPortIsBadInput() throws IOException {
        try (Dashboard dashboard = start(Map.of())) {
            int port = URI.create(dashboard.link()).getPort();
            assertThatThrownBy(() ->
                            Dashboard.start(new OutputFolder(folder, null), null, port, new Environment(Map.of())))
                    .isInstanceOf(BadInput.class)
                    .hasMessageStartingWith("The dashboard cannot listen on 127.0.0.1 port " + port);
        }
    }
}
