package io.netloom.sweep.packet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.schemas.spec.TransferTraffic.TransferSizes;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.formats.SizeTable;
import io.netloom.sweep.key.Amount;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.key.Decimals;
import io.netloom.sweep.key.JsonSchemas;
import io.netloom.sweep.key.KeyForm;
import io.netloom.sweep.key.KeyForms;
import io.netloom.sweep.key.KeyGroup;
import io.netloom.sweep.key.KeyValues;
import io.netloom.sweep.key.SweepKey;
import java.util.List;
import java.util.function.Function;

/** The key {@code transfer_size}. A config has a file's table written out, so it needs the file no more. */
final class TransferSizeForm {
    static final String EXAMPLES = "100kB, endless, {pareto: {shape: 1.2, min: 10kB, max: 100MB}} or {file: sizes.txt}";

    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final String ENDLESS = "endless";
    private static final String PARETO = "pareto";
    private static final String FILE = "file";
    private static final String TABLE = "table";

    private static final KeyForm<Long> BYTES =
            new KeyForm<>(node -> bytes(node, CumulativeSizes.MOST_BYTES), TransferSizeForm::text, Amount.SIZE::schema);
    private static final SweepKey<Double> SHAPE =
            SweepKey.of("shape", "The lower, the heavier the tail.", KeyForms.number(0.01, 100), null);
    private static final SweepKey<Long> LEAST = SweepKey.of("min", "The smallest size.", BYTES, null);
    private static final SweepKey<Long> MOST = SweepKey.of("max", "The largest size.", BYTES, null);
    private static final KeyForm<KeyValues> BOUNDED =
            KeyGroup.of(SHAPE, LEAST, MOST).requiredForm();

    private TransferSizeForm() {}

    static KeyForm<TransferSizes> of(Function<Node, List<SizeTable.SizePoint>> files) {
        return new KeyForm<>(node -> read(node, files), TransferSizeForm::write, TransferSizeForm::schema);
    }

    static long bytes(Node size, long most) {
        double bytes = Amount.SIZE.read(size, Byte.SIZE, (double) (Byte.SIZE * most)) / Byte.SIZE;
        if (bytes != Math.rint(bytes)) {
            throw size.error(Words.quote(size.asString()) + " is not a whole number of bytes");
        }
        return (long) bytes;
    }

    static JsonNode text(long bytes) {
        return JSON.textNode(bytes + "B");
    }

    private static TransferSizes read(Node node, Function<Node, List<SizeTable.SizePoint>> files) {
        if (node.isScalar() && Words.fold(node.asString().strip()).equals(ENDLESS)) {
            return TransferSizes.ENDLESS;
        }
        if (node.isScalar() && node.asString().strip().matches("[-+.\\d].*")) {
            return TransferSizes.always((double) BYTES.reader().apply(node));
        }
        if (!node.isMap() || node.allowKeys(PARETO, FILE, TABLE).entries().size() != 1) {
            throw node.error("expected one of " + EXAMPLES + ", found "
                    + Words.quote(
                            node.isScalar() ? node.asString() : node.toJson().toString()));
        }
        return node.get(PARETO)
                .map(TransferSizeForm::pareto)
                .or(() -> node.get(FILE).map(files).map(CumulativeSizes::of))
                .orElseGet(() -> table(node.require(TABLE)));
    }

    private static TransferSizes pareto(Node node) {
        KeyValues bounded = BOUNDED.reader().apply(node);
        if (bounded.get(MOST) <= bounded.get(LEAST)) {
            throw node.require(MOST.name())
                    .error("must be above min, which is "
                            + node.require(LEAST.name()).asString());
        }
        return TransferSizes.pareto(bounded.get(SHAPE), (double) bounded.get(LEAST), (double) bounded.get(MOST));
    }

    private static TransferSizes table(Node rows) {
        return CumulativeSizes.of(
                Choices.some(rows).stream().map(TransferSizeForm::point).toList());
    }

    private static SizeTable.SizePoint point(Node row) {
        if (!row.isList() || row.asList().size() != 2) {
            throw row.error("expected a size and the percent of transfers that are no larger, such as [10kB, 15]");
        }
        return new SizeTable.SizePoint(
                Amount.SIZE.read(row.asList().get(0), 0, (double) (Byte.SIZE * CumulativeSizes.MOST_BYTES)) / Byte.SIZE,
                row.asList().get(1).asDouble(),
                row::error);
    }

    private static JsonNode write(TransferSizes sizes) {
        return switch (sizes.law()) {
            case ENDLESS -> JSON.textNode(ENDLESS);
            case PARETO ->
                JSON.objectNode()
                        .set(
                                PARETO,
                                BOUNDED.writer()
                                        .apply(KeyValues.DEFAULTS
                                                .with(SHAPE, sizes.shape())
                                                .with(LEAST, (long) sizes.bytes()[0])
                                                .with(MOST, (long) sizes.bytes()[1])));
            case TABLE ->
                sizes.bytes().length == 1
                        ? text((long) sizes.bytes()[0])
                        : JSON.objectNode().set(TABLE, rows(sizes));
        };
    }

    private static ArrayNode rows(TransferSizes table) {
        ArrayNode rows = JSON.arrayNode();
        for (int point = 0; point < table.bytes().length; point++) {
            rows.addArray().add(text((long) table.bytes()[point])).add(Decimals.of(table.percents()[point]));
        }
        return rows;
    }

    private static ObjectNode schema() {
        ObjectNode keys = JsonSchemas.empty();
        keys.set(PARETO, BOUNDED.schema().get());
        keys.set(
                FILE, JsonSchemas.described("Two columns: bytes, and cumulative percent.", JsonSchemas.type("string")));
        keys.set(
                TABLE,
                JsonSchemas.described(
                        "Rows such as [10kB, 15].",
                        JsonSchemas.type("array")
                                .set(
                                        "items",
                                        JsonSchemas.type("array")
                                                .put("minItems", 2)
                                                .put("maxItems", 2))));
        return JsonSchemas.anyOf(
                Amount.SIZE.schema(),
                JsonSchemas.oneOf(List.of(ENDLESS)),
                JsonSchemas.mapping(keys).put("minProperties", 1).put("maxProperties", 1));
    }
}
