package io.netloom.dataset.parquet;

import static org.apache.parquet.format.FieldRepetitionType.OPTIONAL;
import static org.apache.parquet.format.FieldRepetitionType.REPEATED;

import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.IntType;
import org.apache.parquet.format.ListType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.StringType;
import org.apache.parquet.format.Type;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Types;

/** How columns appear in the files that are written: everything optional, and lists in three levels. */
final class WrittenSchema {
    private static final String ROOT = "schema";
    private static final String ELEMENT = "element";
    private static final int LONGEST_BOUND = 256;

    private WrittenSchema() {}

    static MessageType messageType(List<Column> columns) {
        List<org.apache.parquet.schema.Type> fields = new ArrayList<>();
        for (Column column : columns) {
            var value = Types.optional(column.type().physical).as(column.type().annotation());
            fields.add(
                    column.list()
                            ? Types.optionalList().element(value.named(ELEMENT)).named(column.name())
                            : value.named(column.name()));
        }
        return new MessageType(ROOT, fields);
    }

    static List<SchemaElement> elements(List<Column> columns) {
        List<SchemaElement> elements = new ArrayList<>();
        elements.add(new SchemaElement(ROOT).setNum_children(columns.size()));
        for (Column column : columns) {
            if (column.list()) {
                elements.add(new SchemaElement(column.name())
                        .setRepetition_type(OPTIONAL)
                        .setNum_children(1)
                        .setConverted_type(ConvertedType.LIST)
                        .setLogicalType(LogicalType.LIST(new ListType())));
                elements.add(
                        new SchemaElement("list").setRepetition_type(REPEATED).setNum_children(1));
            }
            elements.add(leaf(column.list() ? ELEMENT : column.name(), column.type()));
        }
        return elements;
    }

    private static SchemaElement leaf(String name, ValueType type) {
        SchemaElement leaf =
                new SchemaElement(name).setRepetition_type(OPTIONAL).setType(physical(type.physical));
        if (type == ValueType.STRING) {
            leaf.setConverted_type(ConvertedType.UTF8).setLogicalType(LogicalType.STRING(new StringType()));
        } else if (type.annotation() != null) {
            leaf.setConverted_type(ConvertedType.valueOf((type.signed ? "INT_" : "UINT_") + type.bits))
                    .setLogicalType(LogicalType.INTEGER(new IntType((byte) type.bits, type.signed)));
        }
        return leaf;
    }

    static Type physical(PrimitiveTypeName name) {
        return name == PrimitiveTypeName.BINARY ? Type.BYTE_ARRAY : Type.valueOf(name.name());
    }

    /** Floats get no bounds: readers disagree on how NaN compares, and would skip row groups wrongly. */
    static Statistics statistics(org.apache.parquet.column.statistics.Statistics<?> bounds) {
        Statistics stored = new Statistics().setNull_count(bounds.getNumNulls());
        PrimitiveTypeName type = bounds.type().getPrimitiveTypeName();
        boolean ordered = type == PrimitiveTypeName.INT32 || type == PrimitiveTypeName.BINARY;
        if (ordered && bounds.hasNonNullValue() && bounds.isSmallerThan(2L * LONGEST_BOUND)) {
            stored.setMin_value(bounds.getMinBytes()).setMax_value(bounds.getMaxBytes());
        }
        return stored;
    }
}
