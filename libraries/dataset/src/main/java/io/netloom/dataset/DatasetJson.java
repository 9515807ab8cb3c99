package io.netloom.dataset;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** The folder's JSON files: the same text on every platform, with decimals kept digit for digit. */
final class DatasetJson {
    static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .build();

    private static final String VERSION_KEY = "dataset_version";
    private static final String VERSION = "1";

    private DatasetJson() {}

    /** An object that starts with the format's version. */
    static ObjectNode versioned() {
        return MAPPER.createObjectNode().put(VERSION_KEY, VERSION);
    }

    /** A missing node if the file is damaged. A file of a later format is refused. */
    static JsonNode parseVersioned(byte[] bytes, Path file) {
        JsonNode json = parse(bytes);
        String version = json.path(VERSION_KEY).asText();
        if (version.matches("[1-9]\\d{0,3}") && !version.equals(VERSION)) {
            throw new BadInput(file + ": has dataset_version " + version + ", and this netloom reads only version "
                    + VERSION + ". Use a newer netloom");
        }
        return version.equals(VERSION) ? json : MissingNode.getInstance();
    }

    /** A missing node if the bytes are not JSON. */
    static JsonNode parse(byte[] bytes) {
        try {
            return MAPPER.readTree(bytes);
        } catch (IOException e) {
            return MissingNode.getInstance();
        }
    }

    static JsonNode parse(String text) {
        return parse(text.getBytes(StandardCharsets.UTF_8));
    }

    static String text(JsonNode json) {
        Separators separators =
                Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        var printer = new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n"));
        try {
            return MAPPER.writer(printer).writeValueAsString(json) + "\n";
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }
}
