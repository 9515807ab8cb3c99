package io.netloom.bucket;

import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.model.BucketAlreadyExistsException;
import software.amazon.awssdk.services.s3.model.BucketAlreadyOwnedByYouException;

/** A real object store, as a process with every port on loopback. Without its program on the path, the test is skipped. */
public final class LocalStore implements AutoCloseable {
    public enum Kind {
        SEAWEEDFS("weed"),
        MINIO("minio");

        private final String program;

        Kind(String program) {
            this.program = program;
        }
    }

    private static final List<String> WEED_PORTS = List.of(
            "s3.port",
            "s3.port.grpc",
            "master.port",
            "master.port.grpc",
            "volume.port",
            "volume.port.grpc",
            "filer.port",
            "filer.port.grpc");
    private static final AtomicInteger BUCKETS = new AtomicInteger();

    private final Kind kind;
    private final Path program;
    private final Path folder;
    private final List<Integer> ports = LastingPorts.pick(WEED_PORTS.size());
    private final StoreAccess access = new StoreAccess(ports.get(0), "tester", "secret" + UUID.randomUUID());
    private final StoreClient client = access.client(Duration.ZERO);
    private Process process;

    private LocalStore(Kind kind, Path program, Path folder) {
        this.kind = kind;
        this.program = program;
        this.folder = folder.toAbsolutePath();
    }

    public static LocalStore start(Kind kind, Path folder) {
        Path program = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(place -> Path.of(place, kind.program))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseGet(() -> skip(kind));
        var store = new LocalStore(kind, program, folder);
        try {
            store.restart();
            return store;
        } catch (RuntimeException | AssertionError e) {
            store.close();
            throw e;
        }
    }

    private static Path skip(Kind kind) {
        String reason = "Skipped a test on " + kind + ", since `" + kind.program + "` is not on the PATH";
        System.out.println(reason);
        return abort(reason);
    }

    /** Starts it with the ports and the data that it had, and waits until it takes a write. */
    public void restart() {
        try {
            Files.createDirectories(folder.resolve("data"));
            var builder = new ProcessBuilder(kind == Kind.MINIO ? minio() : weed())
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.appendTo(
                            folder.resolve("log").toFile()));
            builder.environment().clear();
            builder.environment()
                    .putAll(Map.of(
                            "HOME", folder.toString(),
                            "MINIO_ROOT_USER", access.key(),
                            "MINIO_ROOT_PASSWORD", access.secret(),
                            "MINIO_BROWSER", "off",
                            "MINIO_UPDATE", "off"));
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        await().atMost(Duration.ofMinutes(2))
                .failFast(kind + " ended; see its log in " + folder, () -> !process.isAlive())
                .ignoreExceptionsInstanceOf(SdkException.class)
                .until(this::takesAWrite);
    }

    private boolean takesAWrite() {
        create("ready");
        return client.s3().putObject(request -> request.bucket("ready").key("yet"), RequestBody.fromString("yes"))
                != null;
    }

    private List<String> minio() {
        return List.of(program.toString(), "server", "--address", "127.0.0.1:" + access.port(), "data");
    }

    private List<String> weed() throws IOException {
        Files.writeString(folder.resolve("s3.json"), """
                {"identities": [{"name": "tester", "actions": ["Admin", "Read", "Write", "List"],
                                 "credentials": [{"accessKey": "%s", "secretKey": "%s"}]}]}
                """.formatted(access.key(), access.secret()));
        List<String> command = new ArrayList<>(List.of(
                program.toString(),
                "server",
                "-dir=data",
                "-ip=127.0.0.1",
                "-ip.bind=127.0.0.1",
                "-master.telemetry=false",
                "-master.peers=none",
                "-master.volumeSizeLimitMB=1024",
                "-volume.max=1000",
                "-s3",
                "-s3.config=s3.json",
                "-s3.port.iceberg=0"));
        for (int i = 0; i < WEED_PORTS.size(); i++) {
            command.add("-" + WEED_PORTS.get(i) + "=" + ports.get(i));
        }
        return command;
    }

    /** Makes an empty bucket, and returns its address. */
    public String newBucket() {
        String name = "bucket-" + BUCKETS.incrementAndGet();
        create(name);
        return "s3://" + name;
    }

    private void create(String name) {
        try {
            client.s3().createBucket(request -> request.bucket(name));
        } catch (BucketAlreadyOwnedByYouException | BucketAlreadyExistsException ignored) {
            // It was made before a restart, or by a try whose reply was lost.
        }
    }

    public StoreAccess access() {
        return access;
    }

    public Map<String, String> environment() {
        return access.environment();
    }

    public long pid() {
        return process.pid();
    }

    /** SIGKILL. */
    public void kill() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
        // SeaweedFS puts its local sockets there whatever it is told, and names them by port.
        for (int port : kind == Kind.SEAWEEDFS ? ports : List.<Integer>of()) {
            try (DirectoryStream<Path> sockets =
                    Files.newDirectoryStream(Path.of("/tmp"), "seaweedfs-*-" + port + ".sock")) {
                for (Path socket : sockets) {
                    Files.deleteIfExists(socket);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public void close() {
        kill();
        client.close();
    }

    @Override
    public String toString() {
        return kind.toString();
    }
}
