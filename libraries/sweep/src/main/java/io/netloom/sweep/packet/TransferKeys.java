package io.netloom.sweep.packet;

import io.netloom.schemas.spec.TransferTraffic;
import io.netloom.schemas.spec.TransferTraffic.TransferSizes;
import io.netloom.schemas.spec.TransferTraffic.TransportKind;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.formats.SizeTable;
import io.netloom.sweep.key.Amount;
import io.netloom.sweep.key.JsonSchemas;
import io.netloom.sweep.key.KeyForm;
import io.netloom.sweep.key.KeyForms;
import io.netloom.sweep.key.KeyGroup;
import io.netloom.sweep.key.KeyValues;
import io.netloom.sweep.key.SweepKey;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The keys of a traffic profile that make a {@link TransferTraffic}. */
public final class TransferKeys {
    private static final int LARGEST_MSS = 65_495;
    private static final Pattern COUNTED = Pattern.compile("(?i)(\\d{1,9})\\h*(?:segments?|packets?|pkts?|mss)");

    private static final SweepKey<TransportKind> TRANSPORT = SweepKey.of(
            "transport",
            "Packet engine: the flows start TCP transfers of this kind.",
            Spelling.form(List.of(TransportKind.values())),
            null);
    private static final SweepKey<Integer> MSS = SweepKey.writtenAlways(
            "mss",
            "With transport: the data in a full segment. Headers add 40B.",
            new KeyForm<>(
                    node -> (int) TransferSizeForm.bytes(node, LARGEST_MSS),
                    bytes -> TransferSizeForm.text(bytes),
                    Amount.SIZE::schema),
            1460);
    private static final SweepKey<Integer> INITIAL_WINDOW = SweepKey.writtenAlways(
            "initial_window",
            "With transport: the segments that a transfer sends at once when it starts.",
            segments(10_000),
            10);
    private static final SweepKey<Double> MIN_RTO = SweepKey.writtenAlways(
            "min_rto", "With transport: the shortest retransmission timeout.", Amount.TIME.form(1e-6, 60), 0.2);
    private static final SweepKey<Integer> ACK_EVERY = SweepKey.writtenAlways(
            "ack_every", "With transport: the segments for which a sink sends one acknowledgement.", segments(64), 2);
    private static final SweepKey<Integer> INCAST = SweepKey.writtenAlways(
            "incast",
            "With transport: how many flows start their transfers together, towards one sink.",
            KeyForms.whole(1, 10_000),
            1);

    private final SweepKey<TransferSizes> sizes;

    /** {@code files} reads the file of sizes that a node names. */
    public TransferKeys(Function<Node, List<SizeTable.SizePoint>> files) {
        sizes = SweepKey.of(
                "transfer_size",
                "With transport: one size, endless, a bounded Pareto distribution, or a table of sizes and cumulative percent.",
                TransferSizeForm.of(files),
                null);
    }

    public KeyGroup group() {
        return KeyGroup.of(TRANSPORT, sizes, MSS, INITIAL_WINDOW, MIN_RTO, ACK_EVERY, INCAST);
    }

    public static boolean hasTransport(KeyValues profile) {
        return profile.find(TRANSPORT).isPresent();
    }

    /** Of a profile with a transport. */
    public void requireSizes(Node profile) {
        if (profile.get(sizes.name()).isEmpty()) {
            throw profile.error("a transport needs `transfer_size`, such as " + TransferSizeForm.EXAMPLES);
        }
    }

    /** Present if the profile has a transport. */
    public Optional<TransferTraffic> traffic(KeyValues profile) {
        return profile.find(TRANSPORT)
                .map(transport -> new TransferTraffic(
                        new TransferTraffic.TcpSettings(
                                transport,
                                profile.get(MSS),
                                profile.get(INITIAL_WINDOW),
                                profile.get(MIN_RTO),
                                profile.get(ACK_EVERY)),
                        profile.get(sizes),
                        profile.get(INCAST)));
    }

    /** A count, with or without its unit. */
    private static KeyForm<Integer> segments(int most) {
        KeyForm<Integer> whole = KeyForms.whole(1, most);
        return new KeyForm<>(
                node -> {
                    Matcher counted = COUNTED.matcher(node.asString().strip());
                    if (!counted.matches()) {
                        return whole.reader().apply(node);
                    }
                    int count = Integer.parseInt(counted.group(1));
                    if (count < 1 || count > most) {
                        throw node.error(String.format(
                                Locale.ROOT,
                                "%s is outside the limits, which are 1 to %,d segments",
                                Words.quote(node.asString()),
                                most));
                    }
                    return count;
                },
                whole.writer(),
                () -> JsonSchemas.anyOf(
                        whole.schema().get(), JsonSchemas.type("string").put("pattern", "^[0-9]+\\s*[A-Za-z]+$")));
    }
}
