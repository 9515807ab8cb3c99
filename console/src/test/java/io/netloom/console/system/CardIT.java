package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The card of the release's dataset, once today's command has run its sweep again. */
class CardIT {
    /** Gives the card's commands their programs, and moves to the dataset's folder. */
    private static final String SHELL = """
            python3() { "$PYTHON" "$@"; }
            netloom() { "$JAVA" -XX:TieredStopAtLevel=1 -jar "$JAR" "$@"; }
            cd "$DATASET"
            """;

    @TempDir
    Path folder;

    @Test
    void itIsMendedTakesALicenceAndItsCommandsRun() throws IOException {
        RunFolder stored = Release.copyDataset(folder.resolve("stored"));
        Map<String, Object> parts = stored.identities();
        Path sweep = Release.copySweep(folder.resolve("sweeps"));
        Files.writeString(sweep, "license: MIT\ncreator: Ada\n", StandardOpenOption.APPEND);

        Child.netloom("run", sweep, "--out", stored.folder()).succeeds();

        String card = Files.readString(stored.folder().resolve("README.md"));
        assertThat(card).contains("\nlicense: mit\n", "url, date_published\n").doesNotContain("load_dataset(\".\"");
        assertThat(fromDesignToSeal(card))
                .isEqualTo(fromDesignToSeal(
                        Files.readString(Release.DATASET.folder().resolve("README.md"))));
        assertThat(stored.json("croissant.json").at("/creator/0/name").asText()).isEqualTo("Ada");
        assertThat(stored.identities()).isEqualTo(parts);
        assertThat(stored.hashes()).containsAllEntriesOf(Release.DATASET.hashes());

        String python = System.getenv().getOrDefault("NETLOOM_PYTHON", "");
        assumeTrue(!python.isEmpty(), "NETLOOM_PYTHON names no Python, so the card's commands cannot run");
        Matcher commands = Pattern.compile("(?s)```sh\n(.*?)```").matcher(card);
        assertThat(commands.find()).isTrue();
        var environment = Map.of(
                "PYTHON", python,
                "JAVA", Child.JAVA.toString(),
                "JAR", Child.ROOT.resolve("console/target/netloom-console.jar").toString(),
                "DATASET", stored.folder().toString());
        try (var shell = new Child("card", List.of("sh", "-ec", SHELL + commands.group(1)), environment)) {
            shell.succeeds();
        }
        var again = new RunFolder(stored.folder().resolve("again"));
        assertThat(again.fingerprint()).isEqualTo(Release.DATASET.fingerprint());
        assertThat(again.folder().resolve("README.md")).hasContent(card);
    }

    /** The design, the limits, the commands, the fingerprint and every column. */
    private static String fromDesignToSeal(String card) {
        return card.substring(card.indexOf("## Design"), card.lastIndexOf("netloom-card:"));
    }
}
