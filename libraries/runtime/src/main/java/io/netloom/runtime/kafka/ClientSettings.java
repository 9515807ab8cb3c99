package io.netloom.runtime.kafka;

import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.TextFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.config.types.Password;
import org.apache.kafka.common.security.JaasContext;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** The user's own Kafka client settings, such as TLS and SASL, checked once and never printed. */
final class ClientSettings {
    private static final String FILE = "NETLOOM_KAFKA_CONFIG";
    private static final String JAAS = "sasl.jaas.config";
    private static final int MEGABYTES = 1;

    private ClientSettings() {}

    /** Those of the properties file that {@code NETLOOM_KAFKA_CONFIG} names, then each {@code NETLOOM_KAFKA_*}. */
    static Map<String, String> read(Environment environment, String bootstrap) {
        Map<String, String> settings = new TreeMap<>();
        environment.text(FILE).ifPresent(file -> settings.putAll(load(Path.of(file))));
        settings.putAll(environment.settings("NETLOOM_KAFKA_"));
        settings.remove("config");
        settings.put("bootstrap.servers", bootstrap);
        check(settings, bootstrap);
        return settings;
    }

    private static Map<String, String> load(Path file) {
        var properties = new Properties();
        // A guess at the encoding could change a password, so only a byte order mark counts, and else it is UTF-8.
        try (var text =
                new UnicodeReader(new ByteArrayInputStream(TextFile.bytes(file, "properties file", MEGABYTES)))) {
            properties.load(text);
        } catch (BadInput e) {
            throw new BadInput(FILE + ": " + e.getMessage() + ".", e);
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInput(FILE + ": " + file + " is not a properties file that can be read.", e);
        }
        Map<String, String> settings = new TreeMap<>();
        for (String key : properties.stringPropertyNames()) {
            settings.put(key, properties.getProperty(key).strip());
        }
        return settings;
    }

    private static void check(Map<String, String> settings, String bootstrap) {
        for (String server : bootstrap.split(",", -1)) {
            Matcher address =
                    Pattern.compile("(\\w+://)?[^\\s@/]+:([0-9]{1,5})").matcher(server.strip());
            if (!address.matches() || Integer.parseInt(address.group(2)) > 65_535) {
                throw new BadInput("The broker's address \"" + server.replaceAll(".*@", "...@")
                        + "\" is not HOST:PORT, such as localhost:9092.");
            }
        }
        try {
            AdminClientConfig.configDef().parse(settings);
        } catch (KafkaException e) {
            throw new BadInput("Kafka client settings: " + e.getMessage() + ".", e);
        }
        String jaas = settings.get(JAAS);
        if (jaas != null && !parses(jaas)) {
            throw new BadInput("Kafka client settings: " + JAAS + " is not of the form"
                    + " <login module> required username=\"...\" password=\"...\"; (with the semicolon).");
        }
    }

    /** Kafka's own complaint would quote the text, password and all. */
    private static boolean parses(String jaas) {
        try {
            JaasContext.loadClientContext(Map.of(JAAS, new Password(jaas)));
            return true;
        } catch (RuntimeException e) {
            return false;
        }
    }
}
