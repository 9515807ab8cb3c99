package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.netloom.bucket.Bucket;
import io.netloom.bucket.BucketAddress;
import io.netloom.console.Netloom;
import io.netloom.dataset.location.BucketLocation;
import io.netloom.dataset.location.Location;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Commands in the test's own process, which spares a JVM's start. */
public final class Commands {
    public record Result(int exit, String out, String err) {
        public JsonNode json() throws IOException {
            return new ObjectMapper().readTree(out);
        }
    }

    private Commands() {}

    public static Result run(String command, Path subject, String... options) {
        return run(Stream.concat(Stream.of(command, subject.toString()), Stream.of(options))
                .toArray(String[]::new));
    }

    /** Returns the standard output. */
    static String succeed(String... arguments) {
        Result result = run(arguments);
        assertThat(result.exit)
                .as("exit status, after:%n%s%s", result.out, result.err)
                .isZero();
        return result.out;
    }

    public static Result run(String... arguments) {
        return run(Netloom.commandLine(), arguments);
    }

    /** Addresses are those of this bucket's store, which a process would be told by its variables. */
    public static Result runOn(Bucket store, Object... arguments) {
        CommandLine command = Netloom.commandLine()
                .registerConverter(
                        Location.class,
                        text -> BucketAddress.parse(text)
                                .<Location>map(place -> new BucketLocation(store.movedTo(place)))
                                .orElseGet(() -> Location.parse(text)));
        return run(command, Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    }

    private static Result run(CommandLine command, String[] arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = command.setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
        return new Result(status, out.toString(), err.toString());
    }
}
