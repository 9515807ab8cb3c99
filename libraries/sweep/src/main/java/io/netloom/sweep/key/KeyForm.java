package io.netloom.sweep.key;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.sweep.document.Node;
import java.util.function.Function;
import java.util.function.Supplier;

/** A kind of value: how it is read and checked, how a dataset's config writes it, and its JSON Schema. */
public record KeyForm<T>(Function<Node, T> reader, Function<T, JsonNode> writer, Supplier<ObjectNode> schema) {}
