package io.netloom.console.dashboard;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.TextNode;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.util.Map;

/**
 * A sweep as YAML, with every default written out.
 *
 * @param submittable false if it names files, which a submitted text cannot
 */
record SweepText(String text, boolean submittable) {
    static SweepText of(Sweep sweep) throws IOException {
        var text = new StringBuilder();
        write(
                new ObjectMapper()
                        .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                        .readTree(sweep.spec().config()),
                "",
                text);
        return new SweepText(text.toString(), sweep.spec().topologies().isEmpty());
    }

    /** Only objects become blocks. Any other value stays JSON, which is YAML too. */
    private static void write(JsonNode object, String indent, StringBuilder text) {
        for (Map.Entry<String, JsonNode> member : object.properties()) {
            String key = member.getKey();
            JsonNode value = member.getValue();
            text.append(indent)
                    .append(key.matches("\\w+") ? key : new TextNode(key))
                    .append(':');
            if (value.isObject() && !value.isEmpty()) {
                write(value, indent + "  ", text.append('\n'));
            } else {
                text.append(' ').append(value).append('\n');
            }
        }
    }
}
