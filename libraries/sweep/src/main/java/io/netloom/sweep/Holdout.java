package io.netloom.sweep;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.key.JsonSchemas;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Sends the cells that match all of {@code factors}, with all their replicates, to the split {@code name}. */
record Holdout(String name, Map<String, Set<String>> factors) {
    /** The caches read {@code val} and {@code valid} as {@code validation}. */
    private static final Set<String> RESERVED = Set.of("train", "validation", "test", "val", "valid");

    boolean matches(Cell cell) {
        return factors.entrySet().stream().allMatch(rule -> rule.getValue().contains(cell.value(rule.getKey())));
    }

    static List<Holdout> readAll(Node rules, List<Cell> cells, TopologyLevels topologies) {
        List<Holdout> read = new ArrayList<>();
        List<Cell> left = new ArrayList<>(cells);
        Set<String> taken = new HashSet<>(RESERVED);
        Choices.atMost(rules, "there are %s rules", rules.entries().size(), SweepLimits.LISTED);
        rules.entries().forEach((name, node) -> {
            Holdout rule = new Holdout(Choices.define(name, node, taken), factors(node, cells, topologies));
            if (!left.removeIf(rule::matches)) {
                throw node.error(
                        cells.stream().anyMatch(rule::matches)
                                ? "every cell that this rule matches already belongs to an earlier rule"
                                : "no cell of the design matches this rule");
            }
            read.add(rule);
        });
        return List.copyOf(read);
    }

    static ObjectNode write(List<Holdout> rules) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        for (Holdout rule : rules) {
            ObjectNode written = json.putObject(rule.name);
            rule.factors.forEach((factor, values) -> {
                if (factor.equals("size")) {
                    values.stream().mapToInt(Integer::parseInt).sorted().forEach(written.putArray(factor)::add);
                } else {
                    values.forEach(written.putArray(factor)::add);
                }
            });
        }
        return json;
    }

    static ObjectNode schema() {
        ObjectNode factors = DesignKeys.factorSchemas();
        factors.forEach(factor -> ((ObjectNode) factor).remove("default"));
        return JsonSchemas.byName(JsonSchemas.mapping(factors).put("minProperties", 1));
    }

    private static Map<String, Set<String>> factors(Node rule, List<Cell> cells, TopologyLevels topologies) {
        if (rule.allowKeys(Cell.FACTORS).entries().isEmpty()) {
            throw rule.error("a rule needs at least one of " + String.join(", ", Cell.FACTORS));
        }
        Map<String, Set<String>> factors = new LinkedHashMap<>();
        for (String factor : Cell.FACTORS) {
            rule.get(factor).ifPresent(list -> {
                Set<String> designed = cells.stream()
                        .map(cell -> cell.value(factor))
                        .collect(Collectors.toCollection(LinkedHashSet::new));
                factors.put(
                        factor,
                        new TreeSet<>(Choices.distinct(list, item -> values(factor, item, designed, topologies))));
            });
        }
        return factors;
    }

    private static List<String> values(String factor, Node item, Set<String> designed, TopologyLevels topologies) {
        List<String> named =
                switch (factor) {
                    case "topology" -> topologies.resolve(item);
                    case "size" -> List.of(Integer.toString(item.asInt(1, SweepLimits.NODES)));
                    default ->
                        designed.stream()
                                .filter(name -> Words.fold(name).equals(Words.fold(item.asString())))
                                .toList();
                };
        List<String> found = named.stream().filter(designed::contains).toList();
        if (found.isEmpty()) {
            throw item.error("no cell of the design matches " + Words.quote(item.asString()) + ". "
                    + Words.suggest(item.asString(), designed));
        }
        return found;
    }
}
