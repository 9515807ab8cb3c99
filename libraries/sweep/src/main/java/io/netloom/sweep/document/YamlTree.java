package io.netloom.sweep.document;

import io.netloom.schemas.BadInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;

/** Builds nodes from SnakeYAML's events, so that no tag makes an object and no scalar's type is guessed. */
final class YamlTree {
    private static final int MOST_ALIASED = 100_000;
    private static final Pattern PLAIN_TAG = Pattern.compile("tag:yaml\\.org,2002:(str|int|float|bool|null|map|seq)");

    private final Parser parser;
    private final Map<String, Node> anchors = new HashMap<>();
    private long aliased;

    private YamlTree(String text) {
        parser = new ParserImpl(new StreamReader(text), new LoaderOptions());
    }

    static Node parse(String text, String source) {
        try {
            return new YamlTree(text).onlyDocument(Place.root(source));
        } catch (MarkedYAMLException e) {
            String problem = String.valueOf(e.getProblem());
            String said = problem.contains("(TAB)")
                    ? "YAML does not allow a tab here. Use spaces"
                    : "not valid YAML: " + problem.replaceAll("\\p{Cc}", "?") + since(e);
            throw new BadInput(source + ":" + (e.getProblemMark().getLine() + 1) + ": " + said, e);
        } catch (ReaderException e) {
            String before = text.substring(0, Math.max(0, text.indexOf(e.getCodePoint())));
            throw new BadInput(
                    String.format(
                            Locale.ROOT,
                            "%s:%d: YAML does not allow the character U+%04X",
                            source,
                            before.chars().filter(c -> c == '\n').count() + 1,
                            e.getCodePoint()),
                    e);
        } catch (YAMLException | IllegalArgumentException e) {
            throw new BadInput(source + ": not valid YAML: " + e.getMessage(), e);
        }
    }

    private static String since(MarkedYAMLException e) {
        return e.getContext() == null || e.getContextMark() == null
                ? ""
                : " (" + e.getContext() + " from line " + (e.getContextMark().getLine() + 1) + ")";
    }

    private Node onlyDocument(Place root) {
        Node document = new Node(root, new Value.Scalar("", false));
        parser.getEvent();
        while (take(Event.ID.DocumentStart)) {
            int line = nextLine();
            Node next = node(root);
            parser.getEvent();
            if (document.isNull()) {
                document = next;
            } else if (!next.isNull()) {
                throw new BadInput(
                        root.source() + ":" + line + ": a second YAML document follows `---`; a file holds one");
            }
        }
        return document;
    }

    private Node node(Place place) {
        NodeEvent event = (NodeEvent) parser.getEvent();
        if (event instanceof AliasEvent) {
            Node target = anchors.get(event.getAnchor());
            if (target == null) {
                throw place.error(
                        true,
                        "no finished anchor is named " + Words.quote(event.getAnchor())
                                + ". Put a value that starts with * in quotes");
            }
            return copy(target, place);
        }
        String tag = event instanceof ScalarEvent scalar ? scalar.getTag() : ((CollectionStartEvent) event).getTag();
        if (tag != null && !PLAIN_TAG.matcher(tag).matches()) {
            throw place.error(true, "the YAML tag " + Words.quote(tag) + " is not supported");
        }
        Node node = new Node(
                place,
                event instanceof ScalarEvent scalar
                        ? new Value.Scalar(scalar.getValue(), !scalar.isPlain())
                        : event.is(Event.ID.MappingStart) ? members(place) : items(place));
        if (event.getAnchor() != null) {
            anchors.put(event.getAnchor(), node);
        }
        return node;
    }

    private Value items(Place place) {
        List<Node> items = new ArrayList<>();
        while (!take(Event.ID.SequenceEnd)) {
            items.add(node(place.item(items.size(), nextLine())));
        }
        return new Value.Items(items);
    }

    private Value members(Place place) {
        Map<String, Node> members = new LinkedHashMap<>();
        while (!take(Event.ID.MappingEnd)) {
            int line = nextLine();
            if (!(parser.getEvent() instanceof ScalarEvent key)) {
                throw place.item(0, line).error(true, "a key must be plain text");
            }
            Node.put(members, key.getValue(), node(place.member(key.getValue(), line)));
        }
        Node merged = members.remove("<<");
        for (Node base : merged == null ? List.<Node>of() : merged.asList()) {
            base.entries()
                    .forEach((key, member) -> members.putIfAbsent(key, copy(member, place.member(key, base.line()))));
        }
        return new Value.Members(members);
    }

    /** An alias is a copy, so that messages give the place of its use, and so that its full size is counted. */
    private Node copy(Node node, Place place) {
        aliased += 1 + (node.isScalar() ? node.asString().length() : 0);
        if (aliased > MOST_ALIASED) {
            throw new BadInput(
                    place.source() + ":" + place.line() + ": aliases expand past the limit of 100,000 characters");
        }
        if (node.isList()) {
            List<Node> items = new ArrayList<>();
            node.asList().forEach(item -> items.add(copy(item, place.item(items.size(), place.line()))));
            return new Node(place, new Value.Items(items));
        }
        if (node.isMap()) {
            Map<String, Node> members = new LinkedHashMap<>();
            node.entries().forEach((key, member) -> {
                aliased += key.length();
                members.put(key, copy(member, place.member(key, place.line())));
            });
            return new Node(place, new Value.Members(members));
        }
        return new Node(place, node.value());
    }

    private boolean take(Event.ID id) {
        boolean next = parser.checkEvent(id);
        if (next) {
            parser.getEvent();
        }
        return next;
    }

    private int nextLine() {
        return parser.peekEvent().getStartMark().getLine() + 1;
    }
}
