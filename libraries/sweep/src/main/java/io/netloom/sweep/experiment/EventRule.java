package io.netloom.sweep.experiment;

import static io.netloom.model.catalogue.EpisodeSize.MOST_STEPS;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.netloom.model.dynamics.RandomEvents;
import io.netloom.schemas.spec.ScriptedEvent;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.key.JsonSchemas;
import io.netloom.sweep.key.KeyForm;
import io.netloom.sweep.key.KeyForms;
import java.util.List;

/**
 * An entry of a dynamics level's {@code events}, before it is held against a graph.
 *
 * @param unplaced the event without its candidates
 * @param target its {@code link} or {@code node}
 * @param json as a dataset's config has it
 */
public record EventRule(ScriptedEvent unplaced, Node target, Node start, ObjectNode json) {
    private static final List<String> KINDS =
            List.of(RandomEvents.LINK_FAILURE, RandomEvents.LINK_DEGRADATION, RandomEvents.NODE_FAILURE);
    private static final KeyForm<Integer> START = KeyForms.whole(0, MOST_STEPS - 1);
    private static final KeyForm<Integer> END = KeyForms.whole(1, MOST_STEPS);
    private static final KeyForm<Double> FACTOR = KeyForms.number(0.001, 1);

    static final KeyForm<EventRule> FORM = new KeyForm<>(EventRule::read, EventRule::json, EventRule::schema);

    private static EventRule read(Node entry) {
        String kind = entry.allowKeys("kind", "link", "node", "factor", "start", "end", "lasts")
                .require("kind")
                .oneOf(KINDS);
        String place = kind.equals(RandomEvents.NODE_FAILURE) ? "node" : "link";
        boolean degrades = kind.equals(RandomEvents.LINK_DEGRADATION);
        refuse(entry, place.equals("node") ? "link" : "node", "a " + kind + " has a `" + place + "` instead");
        if (!degrades) {
            refuse(entry, "factor", "only a " + RandomEvents.LINK_DEGRADATION + " has a factor, and this is a " + kind);
        }
        if (entry.get("end").isPresent()) {
            refuse(entry, "lasts", "an event has `end` or `lasts`, not both");
        }
        Node target = entry.require(place);
        ScriptedEvent.Pick pick = pick(target);
        ObjectNode json = JsonSchemas.empty().put("kind", kind);
        json.set(
                place,
                pick != ScriptedEvent.Pick.LISTED
                        ? new TextNode(Words.fold(pick.name()))
                        : target.isList()
                                ? JsonSchemas.texts(target.asList().stream()
                                        .map(Node::asString)
                                        .toList())
                                : new TextNode(target.asString()));
        ScriptedEvent.Span factor = degrades ? span(entry, "factor", FACTOR, json) : new ScriptedEvent.Span(0, 0);
        ScriptedEvent.Span start = span(entry, "start", START, json);
        boolean lasts = entry.get("lasts").isPresent();
        ScriptedEvent.Span end = lasts || entry.get("end").isPresent()
                ? span(entry, lasts ? "lasts" : "end", END, json)
                : new ScriptedEvent.Span(MOST_STEPS, MOST_STEPS);
        if (!lasts && end.least() <= start.most()) {
            throw entry.require("end")
                    .error("the end " + (int) end.least() + " is not after the start " + (int) start.most()
                            + ". For a length, write `lasts`");
        }
        return new EventRule(
                new ScriptedEvent(kind, pick, new int[0], start, end, lasts, factor),
                target,
                entry.require("start"),
                json);
    }

    boolean isOfNode() {
        return unplaced.kind().equals(RandomEvents.NODE_FAILURE);
    }

    private static void refuse(Node entry, String key, String why) {
        entry.get(key).ifPresent(value -> {
            throw value.error(why);
        });
    }

    private static ScriptedEvent.Pick pick(Node target) {
        if (target.isList() && target.asList().size() != 2) {
            throw target.error("has " + Words.count(target.asList().size(), "value")
                    + ". Give a pair such as [DE, CH], one name or number, `busiest` or `used`");
        }
        return switch (target.isList() ? "" : Words.fold(target.asString().strip())) {
            case "busiest" -> ScriptedEvent.Pick.BUSIEST;
            case "used" -> ScriptedEvent.Pick.USED;
            default -> ScriptedEvent.Pick.LISTED;
        };
    }

    /** Reads a number or a pair of them, and writes it to {@code json}. */
    private static <T extends Number> ScriptedEvent.Span span(
            Node entry, String key, KeyForm<T> number, ObjectNode json) {
        Node given = entry.require(key);
        List<T> ends = Choices.some(given).stream().map(number.reader()).toList();
        var span = new ScriptedEvent.Span(
                ends.get(0).doubleValue(), ends.get(ends.size() - 1).doubleValue());
        if (ends.size() > 2 || span.least() > span.most()) {
            throw given.error("expected a number, or a range with its lower end first, found " + given.toJson());
        }
        json.set(
                key,
                span.least() == span.most()
                        ? number.writer().apply(ends.get(0))
                        : KeyForms.listOf(number, 2).writer().apply(ends));
        return span;
    }

    private static ObjectNode schema() {
        ObjectNode name = JsonSchemas.offering(List.of("busiest", "used"), JsonSchemas.type("string", "integer"));
        ObjectNode place = JsonSchemas.anyOf(
                name, JsonSchemas.type("array").put("minItems", 2).put("maxItems", 2));
        ObjectNode keys = JsonSchemas.empty();
        keys.set("kind", JsonSchemas.oneOf(KINDS));
        keys.set("link", JsonSchemas.described("Its two nodes, an edge's number, busiest or used.", place));
        keys.set("node", JsonSchemas.described("A name, a number, a range of numbers, busiest or used.", place));
        keys.set("factor", spanSchema("The share of capacity that a degradation leaves", FACTOR));
        keys.set("start", spanSchema("The first step", START));
        keys.set("end", spanSchema("The first step in which it is over", END));
        keys.set("lasts", spanSchema("In place of end: its steps", END));
        return JsonSchemas.mapping(keys).set("required", JsonSchemas.texts(List.of("kind", "start")));
    }

    private static ObjectNode spanSchema(String meaning, KeyForm<?> number) {
        return JsonSchemas.described(
                meaning + ", or a range to draw from.",
                KeyForms.listOf(number, 2).schema().get());
    }
}
