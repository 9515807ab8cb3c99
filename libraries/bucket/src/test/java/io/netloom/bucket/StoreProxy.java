package io.netloom.bucket;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;

/** Stands between a client and a test's store, where a test can fail, delay or count each request. */
public final class StoreProxy implements AutoCloseable {
    /** Closes the connection with no answer. */
    public static final byte[] NO_REPLY = new byte[0];

    public interface Meddler {
        /** The bytes that the client gets. */
        byte[] answer(Request request) throws IOException;
    }

    /** {@code head} is the request line and the headers. */
    public record Request(List<String> head, byte[] body, int storePort) {
        public String method() {
            return head.get(0).split(" ", -1)[0];
        }

        /** The path and the query. */
        public String target() {
            return head.get(0).split(" ", -1)[1];
        }

        public Optional<String> header(String name) {
            return head.stream()
                    .filter(line -> line.toLowerCase(Locale.ROOT).startsWith(name + ":"))
                    .map(line -> line.substring(name.length() + 1).strip())
                    .findFirst();
        }

        public boolean isConditionalPut() {
            return method().equals("PUT")
                    && header("if-match").or(() -> header("if-none-match")).isPresent();
        }

        /** The store's whole answer. */
        public byte[] forward() throws IOException {
            String lines = head.stream()
                    .filter(line -> !line.matches("(?i)(connection|expect):.*"))
                    .collect(Collectors.joining("\r\n", "", "\r\nConnection: close\r\n\r\n"));
            try (var store = new Socket(InetAddress.getLoopbackAddress(), storePort)) {
                store.setTcpNoDelay(true);
                var request = new ByteArrayOutputStream();
                request.write(lines.getBytes(ISO_8859_1));
                request.write(body);
                var answer = new ByteArrayOutputStream();
                try {
                    request.writeTo(store.getOutputStream());
                    store.getInputStream().transferTo(answer);
                } catch (SocketException ignored) {
                    // A store that refuses a body hangs up, and the client gets as much of the answer as came.
                }
                return answer.toByteArray();
            }
        }

        @Override
        public String toString() {
            return method() + " " + target();
        }
    }

    private final StoreAccess store;
    private final ServerSocket listener;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Queue<Throwable> failures = new ConcurrentLinkedQueue<>();
    private volatile Meddler meddler = Request::forward;

    public StoreProxy(StoreAccess store) {
        this.store = store;
        try {
            listener = new ServerSocket(0, 128, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        threads.execute(this::accept);
    }

    public StoreAccess access() {
        return store.atPort(listener.getLocalPort());
    }

    public void meddle(Meddler next) {
        meddler = next;
    }

    public static byte[] error(int status, String code, String message) {
        String body = "<Error><Code>" + code + "</Code><Message>" + message + "</Message></Error>";
        return reply(status, "Content-Type: application/xml", body);
    }

    public static byte[] reply(int status, String header, String body) {
        return ("HTTP/1.1 " + status + " Made up\r\n" + header + "\r\nConnection: close\r\nContent-Length: "
                        + body.length() + "\r\n\r\n" + body)
                .getBytes(ISO_8859_1);
    }

    static int status(byte[] answer) {
        return Integer.parseInt(new String(answer, "HTTP/1.1 ".length(), 3, ISO_8859_1));
    }

    private void accept() {
        while (!listener.isClosed()) {
            try {
                Socket client = listener.accept();
                threads.execute(() -> serve(client));
            } catch (IOException closed) {
                return;
            }
        }
    }

    private void serve(Socket client) {
        try (client) {
            client.setTcpNoDelay(true);
            InputStream in = new BufferedInputStream(client.getInputStream());
            var headers = new Request(head(in), NO_REPLY, store.port());
            if (headers.header("expect").isPresent()) {
                client.getOutputStream().write("HTTP/1.1 100 Continue\r\n\r\n".getBytes(ISO_8859_1));
            }
            int length = headers.header("content-length").map(Integer::parseInt).orElse(0);
            client.getOutputStream()
                    .write(meddler.answer(new Request(headers.head, in.readNBytes(length), store.port())));
        } catch (IOException ignored) {
            // The client or the store has gone, and the other sees its connection close.
        } catch (RuntimeException | AssertionError e) {
            failures.add(e);
        }
    }

    private static List<String> head(InputStream in) throws IOException {
        var head = new ByteArrayOutputStream();
        for (int lastFour = 0; lastFour != 0x0d0a0d0a; ) {
            int next = in.read();
            if (next < 0) {
                throw new EOFException();
            }
            head.write(next);
            lastFour = (lastFour << 8) | next;
        }
        return head.toString(ISO_8859_1).strip().lines().toList();
    }

    /** Throws if a meddler did. */
    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdownNow();
        if (!failures.isEmpty()) {
            throw new AssertionError("a meddler failed", failures.peek());
        }
    }
}
