package io.netloom.mlready.feature;

import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.expression.Expression;
import io.netloom.sweep.document.Names;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;

/** Reads features from a definition. */
public final class Features {
    private Features() {}

    /** A mapping from names to features. No object is empty, and none has a {@code reserved} name. */
    public static List<FeatureGroup> objects(Node node, DefinitionContext context, String... reserved) {
        var objects = new ArrayList<FeatureGroup>();
        var taken = new HashSet<>(List.of(reserved));
        node.entries().forEach((name, features) -> {
            if (!taken.add(Names.check(name, features).toLowerCase(Locale.ROOT))) {
                throw features.error("the name " + Words.quote(name) + " is taken. Give the object another");
            }
            if (features.asList().isEmpty()) {
                throw features.error("an object needs at least one feature");
            }
            objects.add(new FeatureGroup(name, list(features, context)));
        });
        return objects;
    }

    /** A list of features, or one, or none. */
    public static FeatureGroup group(String name, Node node, DefinitionContext context) {
        return distinct(new FeatureGroup(name, list(node, context)));
    }

    public static FeatureGroup distinct(FeatureGroup group) {
        var names = new HashSet<String>();
        for (var feature : group.features()) {
            if (!names.add(feature.name())) {
                throw feature.error("an earlier feature has this name. Name one of them as in {other_name: column}");
            }
        }
        return group;
    }

    private static List<Feature> list(Node node, DefinitionContext context) {
        var features = new ArrayList<Feature>();
        for (var item : node.asList()) {
            if (item.isNumber()) {
                var name = item.toJson().asText();
                features.add(new Feature(name, name, new Expression.Constant(item.asDouble()), false, item));
            } else if (item.isMap()) {
                item.entries()
                        .forEach((name, value) -> features.addAll(
                                name.equals("onehot") ? oneHot(value, context) : List.of(computed(name, value))));
            } else {
                features.add(Feature.column(item.asString(), item));
            }
        }
        return features;
    }

    private static Feature computed(String name, Node text) {
        try {
            return new Feature(name, name, Expression.parse(text.asString()), false, text);
        } catch (Unusable e) {
            throw text.error("feature " + Words.quote(name) + ": " + e.getMessage());
        }
    }

    private static List<Feature> oneHot(Node node, DefinitionContext context) {
        var factor = node.oneOf(DefinitionContext.Origin.factors());
        var column = factor.equals("router") ? factor : "episodes." + factor;
        return context.dataset(node).valuesOf(factor).stream()
                .map(value -> {
                    var name = factor + "_" + value;
                    return new Feature(name, name, new Expression.Equals(column, value), false, node);
                })
                .toList();
    }
}
