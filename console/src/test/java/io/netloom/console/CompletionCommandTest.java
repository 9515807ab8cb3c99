package io.netloom.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class CompletionCommandTest {
    @ParameterizedTest
    @CsvSource({"netloom rep, report", "netloom report --j, --json"})
    void bashCompletesCommandsAndOptions(String typed, String offered, @TempDir Path folder) throws Exception {
        var script = new StringWriter();
        assertThat(Netloom.commandLine().setOut(new PrintWriter(script)).execute("completion"))
                .isZero();
        Path file = Files.writeString(folder.resolve("completion.sh"), script.toString());
        String pressTab = """
                . "$1"; COMP_LINE=$2; COMP_WORDS=($2); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _complete_netloom; echo "${COMPREPLY[@]}"
                """;

        Process bash = new ProcessBuilder("bash", "-c", pressTab, "bash", file.toString(), typed).start();

        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8).strip())
                .isEqualTo(offered);
    }
}
