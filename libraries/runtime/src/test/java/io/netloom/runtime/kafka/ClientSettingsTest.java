package io.netloom.runtime.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClientSettingsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void variablesOverrideTheFileHoweverItWasSaved(String charset) throws IOException {
        Path file = Files.write(
                folder.resolve("client.properties"),
                "\uFEFFsecurity.protocol = SASL_SSL \r\n\r\nsasl.mechanism=PLAIN\r\n".getBytes(charset));
        var environment = new Environment(
                Map.of("NETLOOM_KAFKA_CONFIG", file.toString(), "NETLOOM_KAFKA_SASL_MECHANISM", "SCRAM-SHA-512"));

        assertThat(ClientSettings.read(environment, "a:1"))
                .isEqualTo(Map.of(
                        "security.protocol",
                        "SASL_SSL",
                        "sasl.mechanism",
                        "SCRAM-SHA-512",
                        "bootstrap.servers",
                        "a:1"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16"})
    void aPasswordKeepsACharacterThatAGuessWouldChange(String charset) throws IOException {
        assertThat(read("ssl.key.password=a§b\n".getBytes(charset))).containsEntry("ssl.key.password", "a§b");
    }

    @Test
    void aFileThatCannotBeReadIsRefusedWithoutRepeatingItsContents() {
        Map.of("#".repeat(1 << 20), "is 1 MB", "\\u12", "not a properties file")
                .forEach((fault, message) -> assertThatThrownBy(
                                () -> read(("ssl.key.password=hunter2" + fault).getBytes(UTF_8)))
                        .isInstanceOf(BadInput.class)
                        .hasMessageStartingWith("NETLOOM_KAFKA_CONFIG: " + folder)
                        .hasMessageContaining(message)
                        .hasMessageNotContaining("hunter2"));
    }

    private Map<String, String> read(byte[] content) throws IOException {
        Path file = Files.write(folder.resolve("client.properties"), content);
        return ClientSettings.read(new Environment(Map.of("NETLOOM_KAFKA_CONFIG", file.toString())), "a:1");
    }

    @Test
    void aBrokenLoginIsRefusedWithoutRepeatingItsPassword() {
        var environment =
                new Environment(Map.of("NETLOOM_KAFKA_SASL_JAAS_CONFIG", "Login required password=a hunter2;"));

        assertThatThrownBy(() -> ClientSettings.read(environment, "a:1"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("sasl.jaas.config")
                .hasMessageNotContaining("hunter2")
                .hasNoCause();
    }

    @Test
    void anAddressWithoutAPortAndANumberOutOfRangeAreRefusedByName() {
        var environment = new Environment(Map.of("NETLOOM_WRITERS", "0"));

        assertThatThrownBy(() -> ClientSettings.read(environment, "kafka"))
                .hasMessageContaining("\"kafka\" is not HOST:PORT");
        assertThatThrownBy(() -> environment.number("NETLOOM_WRITERS", 1, 1, 64))
                .hasMessage("NETLOOM_WRITERS: \"0\" is not a whole number from 1 to 64.");
    }
}
