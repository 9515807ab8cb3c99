package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.console.broker.EmbeddedBroker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An existing cluster behind TLS and SASL, reached by the standard client settings. */
class SecureClusterIT {
    private static final String SECRET = "s3cret-Password";
    private static final String LOGIN =
            "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"lab\" password=\"%s\"";

    @TempDir
    Path folder;

    @Test
    void theCommandAndAServiceGetThroughAndNoSecretIsPrintedOrStored() throws Exception {
        Path store = folder.resolve("store.p12");
        new Child(
                        "keytool",
                        List.of(
                                Child.JAVA.resolveSibling("keytool").toString(),
                                "-genkeypair",
                                "-keyalg",
                                "EC",
                                "-dname",
                                "CN=broker",
                                "-ext",
                                "san=ip:127.0.0.1",
                                "-keystore",
                                store.toString(),
                                "-storepass",
                                SECRET),
                        Map.of())
                .succeeds();
        Path settings = Files.writeString(
                folder.resolve("client.properties"),
                "security.protocol=SASL_SSL\nsasl.mechanism=PLAIN\nssl.truststore.location=" + store
                        + "\nssl.truststore.password=" + SECRET);
        Path sweep = Files.writeString(folder.resolve("secure.yaml"), Runs.yaml("secure", 3, ""));
        Path out = folder.resolve("out");
        try (var broker = EmbeddedBroker.start(folder.resolve("broker"), 0, secured(store))) {
            Map<String, String> right = Map.of(
                    "NETLOOM_BOOTSTRAP",
                    broker.bootstrap(),
                    "NETLOOM_KAFKA_CONFIG",
                    settings.toString(),
                    "NETLOOM_KAFKA_SASL_JAAS_CONFIG",
                    LOGIN.formatted(SECRET) + ";",
                    "NETLOOM_LOG",
                    "INFO");
            Map<String, String> wrong = new HashMap<>(right);
            wrong.put("NETLOOM_KAFKA_SASL_JAAS_CONFIG", LOGIN.formatted(SECRET + "!") + ";");

            try (Child refused = Child.netloom(Child.JAVA, wrong, "status");
                    Child run = Child.netloom(
                                    Child.JAVA, right, "run", sweep, "--out", out, "--bootstrap", broker.bootstrap())
                            .succeeds();
                    ServiceProcess service =
                            ServiceProcess.start("simulator", right).awaitReady()) {
                assertThat(refused.exitStatus()).isEqualTo(1);
                assertThat(refused.err()).contains("Authentication failed");
                assertThat(run.err() + service.child().out()).contains("sasl.jaas.config = [hidden]");
                for (Child child : List.of(refused, run, service.child())) {
                    assertThat(child.out() + child.err()).doesNotContain(SECRET);
                }
            }
        }
        assertThat(out.resolve("data/manifest.json"))
                .content()
                .contains("\"complete\"")
                .doesNotContain(SECRET);
    }

    private static Map<String, String> secured(Path store) {
        return Map.of(
                "listener.security.protocol.map",
                "PLAINTEXT:SASL_SSL,CONTROLLER:PLAINTEXT",
                "inter.broker.listener.name",
                "PLAINTEXT",
                "sasl.enabled.mechanisms",
                "PLAIN",
                "sasl.mechanism.inter.broker.protocol",
                "PLAIN",
                "listener.name.plaintext.plain.sasl.jaas.config",
                LOGIN.formatted(SECRET) + " user_lab=\"" + SECRET + "\";",
                "ssl.keystore.location",
                store.toString(),
                "ssl.keystore.password",
                SECRET,
                "ssl.truststore.location",
                store.toString(),
                "ssl.truststore.password",
                SECRET);
    }
}
