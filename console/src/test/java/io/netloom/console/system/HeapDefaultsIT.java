package io.netloom.console.system;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The flags that the JVM really has, by each way to start the command or a service. */
@DisabledOnOs(OS.WINDOWS)
class HeapDefaultsIT {
    private static final Pattern FLAG = Pattern.compile("(?m)^ *\\w+ +(\\w+) += (\\S+)");
    private static final Map<String, String> DEFAULTS = Map.of(
            "InitialHeapSize", megabytes(192), "NewRatio", "1", "SurvivorRatio", "3", "TargetSurvivorRatio", "90");

    @TempDir
    static Path image;

    private static Path entrypoint;

    @TempDir
    Path folder;

    @BeforeAll
    static void layOutImage() throws IOException {
        entrypoint = ImageFiles.layOut(image.resolve("netloom")).resolve("entrypoint");
    }

    @ParameterizedTest
    @ValueSource(strings = {"simulator", "sink", "mlready", "status"})
    void inTheImage(String argument) {
        assertDefaultsUnlessTheUserSizesTheHeap(entrypoint, argument);
    }

    @Test
    void inACheckout() {
        assertDefaultsUnlessTheUserSizesTheHeap(Child.ROOT.resolve("dist/bin/netloom-service"), "sink");
    }

    @Test
    void inTheArchive() throws IOException {
        String name;
        try (var jar = new JarFile("target/netloom-console.jar")) {
            name = "netloom-" + jar.getManifest().getMainAttributes().getValue("Implementation-Version");
        }
        Path archive = Path.of("target", name + ".tar.gz");
        assumeTrue(Files.exists(archive), "this build made no archive");
        Path place = Files.createDirectory(folder.resolve("my tools"));
        new Child("tar", List.of("tar", "-xzf", archive.toString(), "-C", place.toString()), Map.of()).succeeds();

        assertDefaultsUnlessTheUserSizesTheHeap(place.resolve(name + "/bin/netloom-service"), "sink");
        assertDefaultsUnlessTheUserSizesTheHeap(place.resolve(name + "/bin/netloom"), "status");
    }

    @Test
    void aServiceKeepsTheOptimisingCompilerThatAShortCommandGoesWithout() {
        assertThat(flags(entrypoint, "simulator", Map.of())).containsEntry("TieredStopAtLevel", "4");
        assertThat(flags(entrypoint, "status", Map.of())).containsEntry("TieredStopAtLevel", "1");
    }

    @ParameterizedTest
    @CsvSource({
        "JAVA_OPTS, -Xms32m, InitialHeapSize, 32",
        "JAVA_OPTS, -XX:MaxHeapSize=64m, MaxHeapSize, 64",
        "JAVA_OPTS, -XX:MaxRAM=256m -XX:MaxRAMPercentage=50, MaxHeapSize, 128",
        "JAVA_TOOL_OPTIONS, -Xmx64m, MaxHeapSize, 64",
        "JDK_JAVA_OPTIONS, -Xmx64m, MaxHeapSize, 64"
    })
    void otherWaysToSizeTheHeapHoldToo(String variable, String options, String flag, int size) {
        assertThat(flags(entrypoint, "status", Map.of(variable, options))).containsEntry(flag, megabytes(size));
    }

    /** The launcher's copy reads its limit from a folder of the test's, in the form of cgroups version 2 or 1. */
    @ParameterizedTest
    @CsvSource({
        "memory.max, 268435456, false",
        "memory.max, 536870912, true",
        "memory.max, max, true",
        "memory/memory.limit_in_bytes, 268435456, false",
        "memory/memory.limit_in_bytes, 9223372036854771712, true"
    })
    void aSmallContainerGoesWithoutTheDefaults(String file, String limit, boolean roomy) throws IOException {
        Path cgroup = folder.resolve("cgroup");
        Files.createDirectories(cgroup.resolve(file).getParent());
        Files.writeString(cgroup.resolve(file), limit + "\n");
        Path original = entrypoint.resolveSibling("bin/netloom");
        Path launcher = Files.copy(original, original.resolveSibling("confined"), COPY_ATTRIBUTES, REPLACE_EXISTING);
        Files.writeString(launcher, Files.readString(launcher).replace("/sys/fs/cgroup", cgroup.toString()));

        Map<String, String> flags = flags(launcher, "status", Map.of());

        assertThat(flags.entrySet().containsAll(DEFAULTS.entrySet())).isEqualTo(roomy);
    }

    private static void assertDefaultsUnlessTheUserSizesTheHeap(Path launcher, String argument) {
        assertThat(flags(launcher, argument, Map.of()))
                .containsAllEntriesOf(DEFAULTS)
                .containsEntry("UseSerialGC", "true");
        assertThat(flags(launcher, argument, Map.of("JAVA_OPTS", "-Xmx64m")))
                .containsEntry("MaxHeapSize", megabytes(64))
                .containsEntry("NewRatio", "2");
    }

    /** The program gets as far as refusing its broker's address, so it ends without trying any. */
    private static Map<String, String> flags(Path launcher, String argument, Map<String, String> variables) {
        Map<String, String> environment = new HashMap<>(variables);
        Stream.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS").forEach(name -> environment.putIfAbsent(name, ""));
        environment.merge("JAVA_OPTS", " -XX:+PrintFlagsFinal", String::concat);
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("NETLOOM_BOOTSTRAP", "no port");
        try (var child = new Child("flags", List.of(launcher.toString(), argument), environment)) {
            assertThat(child.exitStatus()).as(child.err()).isEqualTo(2);
            assertThat(child.out() + child.err()).contains("no port");
            return FLAG.matcher(child.out()).results().collect(toMap(flag -> flag.group(1), flag -> flag.group(2)));
        }
    }

    private static String megabytes(long count) {
        return Long.toString(count << 20);
    }
}
