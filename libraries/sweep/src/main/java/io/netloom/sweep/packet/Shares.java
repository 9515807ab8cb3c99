package io.netloom.sweep.packet;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.spec.PacketTraffic.PacketSizes;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.key.Decimals;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.ToIntBiFunction;

/** Parts of a whole: of the flows by class, or of the packets by size. */
final class Shares {
    private Shares() {}

    static double[] read(Node whole, Collection<Node> parts) {
        double[] shares =
                parts.stream().mapToDouble(part -> part.asDouble(0, 1)).toArray();
        double sum = Arrays.stream(shares).reduce(0, Double::sum);
        if (!Decimals.isOne(sum)) {
            throw whole.error(String.format(Locale.ROOT, "the shares add up to %.4f, and must add up to 1", sum));
        }
        return shares;
    }

    static ArrayNode write(double[] shares) {
        ArrayNode array = JsonNodeFactory.instance.arrayNode();
        Arrays.stream(shares).forEach(share -> array.add(Decimals.of(share)));
        return array;
    }

    /** One size, or a mapping of sizes to shares. {@code bits} reads a size's text, which stands at a node. */
    static PacketSizes sizes(Node node, ToIntBiFunction<String, Node> bits) {
        if (!node.isMap()) {
            return new PacketSizes(new int[] {bits.applyAsInt(node.asString(), node)}, new double[] {1});
        }
        Choices.atMost(node, "there are %s sizes", node.entries().size(), PacketBounds.PACKET_SIZES);
        Map<Integer, Node> bySize = new TreeMap<>();
        node.entries().forEach((size, share) -> {
            if (bySize.put(bits.applyAsInt(size, share), share) != null) {
                throw share.error("the size " + Words.quote(size) + " is listed twice");
            }
        });
        return new PacketSizes(
                bySize.keySet().stream().mapToInt(Integer::intValue).toArray(), read(node, bySize.values()));
    }

    static ObjectNode write(PacketSizes sizes, IntFunction<String> text) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        for (int size = 0; size < sizes.bits().length; size++) {
            json.put(text.apply(sizes.bits()[size]), Decimals.of(sizes.shares()[size]));
        }
        return json;
    }
}
