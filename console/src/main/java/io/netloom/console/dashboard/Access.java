package io.netloom.console.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.net.InetAddress;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who may ask. With no token the server is on loopback, and the {@code Host} header must say so, which stops a web page
 * that points its own name at this machine. With one, the token is the proof. Other sites' requests are always refused.
 */
record Access(String host, @Nullable String token) {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.[0-9]{1,3}){3}|\\[::1]");
    private static final Pattern TOKEN = Pattern.compile("[A-Za-z0-9._~+/=-]{16,256}");

    Access {
        if (token != null && !TOKEN.matcher(token).matches()) {
            throw new BadInput("NETLOOM_TOKEN must be 16 to 256 letters, digits or ._~+/=- and has " + token.length()
                    + " characters. Unset it to have one made.");
        }
    }

    /** Anywhere but on loopback there is always a token: a new one, unless the user has given one. */
    static Access to(String host, InetAddress address, Optional<String> given) {
        if (given.isPresent() || address.isLoopbackAddress()) {
            return new Access(host, given.orElse(null));
        }
        var random = new byte[16];
        new SecureRandom().nextBytes(random);
        return new Access(host, HexFormat.of().formatHex(random));
    }

    void check(Exchange exchange) {
        String authority = exchange.header("Host").orElse("");
        String name = authority.replaceFirst(":[0-9]+$", "");
        if (token == null && !LOOPBACK.matcher(name).matches() && !name.equalsIgnoreCase(host)) {
            throw new Refusal(403, "The Host \"" + authority + "\" is not this machine. Use localhost, or a token.");
        }
        String origin = exchange.header("Origin").orElse("http://" + authority);
        boolean ownOrigin =
                origin.equalsIgnoreCase("http://" + authority) || origin.equalsIgnoreCase("https://" + authority);
        boolean otherSite = exchange.header("Sec-Fetch-Site").orElse("").endsWith("-site");
        if (!ownOrigin || (otherSite && exchange.path().startsWith("/api/"))) {
            throw new Refusal(403, "Requests from another site's pages are refused.");
        }
        if (token != null && offered(exchange).noneMatch(this::isToken)) {
            exchange.setHeader("WWW-Authenticate", "Bearer");
            String fault = offered(exchange).findAny().isPresent()
                    ? "That is not this server's token."
                    : "This server needs its token.";
            throw new Refusal(401, fault + " Open the link that it printed when it started.");
        }
    }

    /** Moves the token of a link into a cookie, and so out of the address bar. False if this is no such link. */
    boolean signIn(Exchange exchange) throws IOException {
        if (token == null || linkToken(exchange).isEmpty()) {
            return false;
        }
        exchange.setHeader("Set-Cookie", cookie(exchange) + token + "; Path=/; HttpOnly; SameSite=Lax");
        exchange.setHeader("Location", "./");
        exchange.send(303, "text/plain", new byte[0]);
        return true;
    }

    private Stream<String> offered(Exchange exchange) {
        String cookie = cookie(exchange);
        Stream<String> cookies = Arrays.stream(
                        exchange.header("Cookie").orElse("").split(";", -1))
                .map(String::strip)
                .filter(each -> each.startsWith(cookie))
                .map(each -> each.substring(cookie.length()));
        Optional<String> bearer =
                exchange.header("Authorization").map(value -> value.replaceFirst("(?i)^Bearer +", ""));
        return Stream.concat(cookies, Stream.concat(bearer.stream(), linkToken(exchange).stream()));
    }

    private static Optional<String> linkToken(Exchange exchange) {
        return exchange.parameter("token").filter(value -> exchange.path().equals("/"));
    }

    /** A host's cookies are shared among its ports, so the name has the port. */
    private static String cookie(Exchange exchange) {
        return "netloom" + exchange.header("Host").orElse("").replaceFirst("^.*?(?::([0-9]+))?$", "$1") + "=";
    }

    private boolean isToken(String offered) {
        return token != null && MessageDigest.isEqual(token.getBytes(UTF_8), offered.getBytes(UTF_8));
    }

    @Override
    public String toString() {
        return "Access to " + host;
    }
}
