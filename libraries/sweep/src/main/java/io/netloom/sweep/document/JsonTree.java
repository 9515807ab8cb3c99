package io.netloom.sweep.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds nodes from Jackson's tokens. */
public final class JsonTree {
    private static final JsonFactory JSON = lenient().build();

    private JsonTree() {}

    /** Allows what editors and Python leave in JSON: comments, trailing commas and NaN. */
    public static JsonFactoryBuilder lenient() {
        return new JsonFactoryBuilder()
                .enable(
                        JsonReadFeature.ALLOW_JAVA_COMMENTS,
                        JsonReadFeature.ALLOW_YAML_COMMENTS,
                        JsonReadFeature.ALLOW_TRAILING_COMMA,
                        JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS);
    }

    static Node parse(String text, String source) throws JsonProcessingException {
        try (JsonParser parser = JSON.createParser(text)) {
            if (parser.nextToken() == null) {
                throw new JsonParseException(parser, "the file has only comments");
            }
            Node root = node(parser, Place.root(source));
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "more follows the closing brace");
            }
            return root;
        } catch (JsonProcessingException e) {
            throw e;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Jackson's complaint, with its line and without its advice to programmers. */
    public static BadInput explain(JsonProcessingException e, String source) {
        String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
        String problem = String.valueOf(e.getOriginalMessage())
                .replaceAll("(?s)( \\((start marker|for \\w+ starting) at|: enable `).*|, from `[^`]*`", "")
                .replaceAll("\\p{Cc}", "?");
        return new BadInput(source + line + ": not valid JSON: " + problem, e);
    }

    private static Node node(JsonParser parser, Place place) throws IOException {
        if (parser.isExpectedStartObjectToken()) {
            Map<String, Node> members = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String key = parser.currentName();
                Place member = place.member(key, line(parser));
                parser.nextToken();
                Node.put(members, key, node(parser, member));
            }
            return new Node(place, new Value.Members(members));
        }
        if (parser.isExpectedStartArrayToken()) {
            List<Node> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(node(parser, place.item(items.size(), line(parser))));
            }
            return new Node(place, new Value.Items(items));
        }
        return new Node(place, new Value.Scalar(parser.getText(), parser.hasToken(JsonToken.VALUE_STRING)));
    }

    private static int line(JsonParser parser) {
        return parser.currentTokenLocation().getLineNr();
    }
}
