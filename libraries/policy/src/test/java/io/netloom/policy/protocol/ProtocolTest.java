package io.netloom.policy.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.model.policy.Decision;
import io.netloom.model.policy.PolicyNetwork;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against bytes that are put together as docs/policies.md says. */
class ProtocolTest {
    private static final PolicyNetwork TWO_NODES = new PolicyNetwork(
            "slotted",
            0,
            1,
            1,
            new int[] {0, 1},
            new int[] {1, 0},
            new double[2],
            new double[2],
            new int[2],
            new int[0],
            new int[0],
            null);

    private static byte[] bytes(String header, double... body) {
        byte[] json = header.replace('\'', '"').getBytes(UTF_8);
        ByteBuffer all = ByteBuffer.allocate(12 + json.length + 8 * body.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(new byte[] {0, 'N', 'L', '1'})
                .putInt(json.length)
                .putInt(8 * body.length)
                .put(json);
        Arrays.stream(body).forEach(all::putDouble);
        return all.array();
    }

    private static Decision decision(byte[] answer) throws IOException {
        return PolicyMessages.decision(new MessageReader(new ByteArrayInputStream(answer)).read(), TWO_NODES);
    }

    @Test
    void aMessageIsAMarkTwoLengthsAHeaderAndItsArrays() throws IOException {
        var encoder = new MessageEncoder();
        encoder.encode(Message.of("weights", TypedArray.of("weights", new double[3])));
        byte[] encoded = encoder.encode(Message.of("weights", TypedArray.of("weights", new double[] {1, 2.5})));
        assertThat(encoded).isEqualTo(bytes("{'type':'weights','arrays':[['weights','float64',[2]]]}", 1, 2.5));
        assertThat(((Decision.Weights) decision(encoded)).byLink()).containsExactly(1, 2.5);
    }

    @Test
    void weightsMayBeWholeNumbers() throws IOException {
        byte[] whole = new MessageEncoder().encode(Message.of("weights", TypedArray.of("weights", new long[] {3, 4})));
        assertThat(((Decision.Weights) decision(whole)).byLink()).containsExactly(3, 4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type':'weights','arrays':[['weights','float64',[2]]]}   | 1 NaN      | the weight of link 1 is NaN; each must be finite and above 0
            {'type':'weights','arrays':[['weights','float64',[2]]]}   | 0 1        | the weight of link 0 is 0.0
            {'type':'weights','arrays':[['weights','float64',[2]]]}   | 1 -1       | the weight of link 1 is -1.0
            {'type':'weights','arrays':[['weights','float64',[2]]]}   | 1 Infinity | the weight of link 1 is Infinity
            {'type':'weights','arrays':[['weights','float64',[2]]]}   | 1 1e10     | the largest may be 1,000,000,000 times the smallest
            {'type':'weights','arrays':[['weights','float64',[1]]]}   | 1          | the shape of weights is [1]; it must be [2], one for each link
            {'type':'scores','arrays':[['scores','float64',[2,2]]]}   | 1 2 NaN 4  | the score of link 1 for node 0 is NaN
            {'type':'scores','arrays':[['scores','float64',[2,1]]]}   | 1 2        | it must be [2, 2], links by nodes
            {'type':'scores','arrays':[['weights','float64',[2]]]}    | 1 2        | lacks its array scores
            {'type':'routes','arrays':[['weights','float64',[2]]]}    | 1 2        | it must be weights, scores or keep
            {'type':'weights','arrays':[['weights','float32',[2]]]}   | 1          | with the type int64 or float64
            {'type':'weights','arrays':[['weights','float64',[-2]]]}  | 1          | a list of sizes
            {'type':'weights','arrays':[['weights','float64',[3]]]}   | 1 2        | a body has 16 bytes, where its header's arrays have 24
            {'type':'weights','arrays':[['w','int64',[65536,65536]]]} | 1          | a body has 8 bytes
            {'type'                                                   | 1          | is not JSON
            """)
    void aWrongAnswerIsToldWhy(String header, String body, String why) {
        double[] values =
                Arrays.stream(body.split(" ")).mapToDouble(Double::parseDouble).toArray();
        assertThatThrownBy(() -> decision(bytes(header, values)))
                .isInstanceOf(BadMessage.class)
                .hasMessageContaining(why);
    }

    @Test
    void aHugeLengthIsRefusedBeforeAnythingIsRead() {
        byte[] message = bytes("{}");
        message[11] = (byte) 0xff;
        assertThatThrownBy(() -> decision(message)).hasMessageContaining("the limit is 128 MB");
    }

    @Test
    void aMessageThatIsCutShortIsTheEndOfTheStream() {
        byte[] whole = bytes("{'type':'weights','arrays':[['weights','float64',[2]]]}", 1, 2);
        for (int length = 0; length < whole.length; length++) {
            byte[] part = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> decision(part)).isInstanceOf(EOFException.class);
        }
    }

    @Test
    void printedTextIsQuotedUnlessItIsSkipped() throws IOException {
        var stream = new ByteArrayOutputStream();
        stream.writeBytes("hi\n".getBytes(UTF_8));
        assertThatThrownBy(() -> decision(stream.toByteArray()))
                .hasMessageStartingWith("\"hi\" came in place of a message");

        stream.writeBytes(bytes("{'type':'ready'}"));
        assertThatThrownBy(() -> decision(stream.toByteArray()))
                .hasMessageStartingWith("\"hi\" came in place of a message");

        var reader = new MessageReader(new ByteArrayInputStream(stream.toByteArray()));
        var text = new ByteArrayOutputStream();
        reader.skipText(text);
        assertThat(text.toString(UTF_8)).isEqualTo("hi\n");
        assertThat(reader.read().type()).isEqualTo("ready");
    }
}
