package io.netloom.console.dashboard;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's files, from the class path. */
final class Assets {
    private static final Pattern NAME = Pattern.compile("(?:/[a-z]+){1,2}\\.(html|css|js|svg)");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");
    private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/dist/";
    private static final Map<String, String> VENDORED =
            Map.of("/vendor/uplot.js", UPLOT + "uPlot.esm.js", "/vendor/uplot.css", UPLOT + "uPlot.min.css");

    private Assets() {}

    static void send(Exchange exchange) throws IOException {
        String path = exchange.path().equals("/") ? "/index.html" : exchange.path();
        Matcher name = NAME.matcher(path);
        try (InputStream in =
                name.matches() ? Assets.class.getResourceAsStream(VENDORED.getOrDefault(path, "web" + path)) : null) {
            if (in == null) {
                throw Refusal.notFound("There is nothing at " + path + ".");
            }
            exchange.require("GET");
            exchange.send(200, TYPES.get(name.group(1)) + "; charset=utf-8", in.readAllBytes());
        }
    }
}
