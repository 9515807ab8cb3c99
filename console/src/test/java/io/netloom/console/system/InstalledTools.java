package io.netloom.console.system;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Programs that the build does not need, and that {@code .ci/run} installs. */
final class InstalledTools {
    private InstalledTools() {}

    /** The program's path. Without it on the PATH, the test is skipped. */
    static String find(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(place -> Path.of(place, program))
                .filter(Files::isExecutable)
                .map(found -> found.toAbsolutePath().toString())
                .findFirst()
                .orElseGet(() -> {
                    String reason = "Skipped a test, since `" + program + "` is not on the PATH";
                    System.out.println(reason);
                    return abort(reason);
                });
    }
}
