package io.netloom.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive, unpacked far from the checkout and used as a user would. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveIT {
    private static final Map<String, String> TURKISH = Map.of("JAVA_OPTS", "-Duser.language=tr -Duser.country=TR");
    private static final Map<String, String> GERMAN = Map.of("JAVA_OPTS", "-Duser.language=de -Duser.country=DE");

    @TempDir
    static Path folder;

    private static String version;
    private static Path home;
    private static String netloom;

    private record Result(int exit, String out, String err) {}

    @BeforeAll
    static void unpack() throws Exception {
        try (var jar = new JarFile("target/netloom-console.jar")) {
            version = jar.getManifest().getMainAttributes().getValue("Implementation-Version");
        }
        Path archive = Path.of("target", "netloom-" + version + ".tar.gz").toAbsolutePath();
        assumeTrue(Files.exists(archive), "this build made no archive");
        Path place = Files.createDirectory(folder.resolve("my tools"));
        succeed(Map.of(), "tar", "-xzf", archive.toString(), "-C", place.toString());
        home = place.resolve("netloom-" + version);
        netloom = Files.createSymbolicLink(folder.resolve("netloom"), folder.relativize(home.resolve("bin/netloom")))
                .toString();
    }

    @Test
    void theLauncherKnowsItsVersionAndSaysNothingElse() throws Exception {
        Result result = succeed(Map.of(), netloom, "--version");

        assertThat(result.out()).startsWith("netloom " + version + "\n");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void aMissingJavaIsExplained() throws Exception {
        Result result = run(Map.of("JAVA_HOME", folder.toString()), netloom, "--help");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).contains("needs Java 17");
    }

    @ParameterizedTest
    @ValueSource(strings = {"simulator", "sink", "mlready"})
    void aServiceStartsFarEnoughToCheckItsSettings(String service) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar = home.resolve("services/" + service + "/quarkus-run.jar").toString();

        Result result = run(Map.of("NETLOOM_BOOTSTRAP", "no port"), java, "-XX:TieredStopAtLevel=1", "-jar", jar);

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.out() + result.err()).contains("no port");
    }

    @Test
    void aRunInTurkishAndAnObservedOneInGermanGiveOneDatasetAndAReport() throws Exception {
        Files.writeString(folder.resolve("s.yaml"), """
                steps: 1000
                replicates: 3
                design: {topology: GRID, size: 64}
                caches: [{name: rates, kind: table, from: flow_summary, objects: {flow: [mean_rate]}}]
                """);

        succeed(TURKISH, netloom, "run", "s.yaml", "--out", "tr");
        String capture = succeed(GERMAN, netloom, "observe", "s.yaml", "--out", "de")
                .out()
                .strip();
        JsonNode report = json(succeed(TURKISH, netloom, "report", "--json").out());

        assertThat(fingerprint("de")).isNotEmpty().isEqualTo(fingerprint("tr"));
        assertThat(folder.resolve(capture).resolve("jfr")).isNotEmptyDirectory();
        assertThat(report.get("warnings")).isEmpty();
        assertThat(report.at("/timeseries/cores_busy")).isNotEmpty();
        // The profile finds stages by class name, so a rename would show here as a stage without CPU time.
        assertThat(report.get("stages"))
                .filteredOn(stage -> stage.get("cpu_seconds").asDouble() > 0)
                .filteredOn(stage -> stage.get("timer_seconds").asDouble() > 0)
                .map(stage -> stage.get("stage").asText())
                .contains("simulate", "serialise", "broker", "decode", "encode", "commit");
    }

    @Test
    void observingWithNoOutKeepsTheCaptureAndNoDataset() throws Exception {
        Files.writeString(folder.resolve("tiny.yaml"), "{steps: 5, replicates: 1, design: {topology: grid, size: 4}}");

        Result result = succeed(Map.of(), netloom, "observe", "tiny.yaml");

        Path capture = folder.resolve(result.out().strip());
        assertThat(result.err()).contains("1/1 shards");
        assertThat(capture.resolve("jfr")).isNotEmptyDirectory();
        assertThat(capture.resolve("dataset")).doesNotExist();
        assertThat(folder.resolve("out/tiny")).doesNotExist();
    }

    private static String fingerprint(String out) throws IOException {
        return json(Files.readString(folder.resolve(out + "/data/manifest.json")))
                .path("fingerprint")
                .asText();
    }

    private static JsonNode json(String text) throws IOException {
        return new ObjectMapper().readTree(text);
    }

    private static Result succeed(Map<String, String> variables, String... command) throws Exception {
        Result result = run(variables, command);
        assertThat(result.exit()).as(result.err()).isZero();
        return result;
    }

    private static Result run(Map<String, String> variables, String... command) throws Exception {
        Path out = folder.resolve("stdout");
        Path err = folder.resolve("stderr");
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("NETLOOM_") || name.contains("JAVA_"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().putAll(variables);
        Process process = builder.start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES)).isTrue();
            return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
        }
    }
}
