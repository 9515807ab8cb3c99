package io.netloom.policy.protocol;

import io.netloom.sweep.document.Words;
import java.util.List;

/** One message of the protocol. {@code text} is empty unless its type has a use for it. */
public record Message(String type, String text, List<TypedArray> arrays) {
    /** Begins every message. No printed text has a zero byte, and the last one is the protocol's version. */
    static final String MARK = "\0NL1";

    /** The mark, and the lengths of header and body. */
    static final int PREFIX_BYTES = 12;

    public static Message of(String type, TypedArray... arrays) {
        return new Message(type, "", List.of(arrays));
    }

    /** Throws {@link BadMessage} unless there is such an array, of this shape. */
    public TypedArray require(String name, List<Integer> shape, String meaning) {
        for (TypedArray array : arrays) {
            if (array.name().equals(name)) {
                if (!array.shape().equals(shape)) {
                    throw new BadMessage(
                            "the shape of " + name + " is " + array.shape() + "; it must be " + shape + ", " + meaning);
                }
                return array;
            }
        }
        throw new BadMessage("a message of type " + Words.quote(type) + " lacks its array " + name);
    }
}
