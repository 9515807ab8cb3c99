package io.netloom.console.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

/** A refusal for a browser. It is whole in itself, since the dashboard's own files may need the token that is missing. */
final class RefusalPage {
    private static final String POLICY =
            "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta name="color-scheme" content="light dark">
            <title>netloom</title>
            <link rel="icon" href="data:,">
            <style>
              body { max-width: 34em; margin: 12vh auto; padding: 0 1em; font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
              input, button { font: inherit; padding: 0.3em 0.7em }
            </style>
            <h1>netloom</h1>
            <p role="alert">%s</p>
            %s
            </html>
            """;

    private static final String TOKEN_FORM = """
            <p>With Docker Compose, <code>docker compose logs dashboard</code> shows the link. Or give the token here.</p>
            <form action="./">
              <label>Token <input name="token" type="password" required autofocus></label>
              <button>Open the dashboard</button>
            </form>
            """;

    private RefusalPage() {}

    static void send(Exchange exchange, int status, String message) throws IOException {
        String text = message.replace("&", "&amp;").replace("<", "&lt;");
        exchange.setHeader("Content-Security-Policy", POLICY);
        exchange.send(
                status,
                "text/html; charset=utf-8",
                PAGE.formatted(text, status == 401 ? TOKEN_FORM : "").getBytes(UTF_8));
    }
}
