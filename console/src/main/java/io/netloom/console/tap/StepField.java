package io.netloom.console.tap;

import io.netloom.schemas.BadInput;
import io.netloom.schemas.telemetry.PacketStep;
import io.netloom.schemas.telemetry.Step;
import io.netloom.sweep.document.Words;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a tap can print of a step, in the order in which it does by default. */
enum StepField {
    RUN(tapped -> tapped.step().run()),
    EPISODE_ID(tapped -> tapped.step().episodeId()),
    ROUTER(tapped -> tapped.step().router()),
    STEP(tapped -> tapped.step().step()),
    OFFERED(tapped -> tapped.step().offered()),
    ADMITTED(tapped -> tapped.step().admitted()),
    DELIVERED(tapped -> tapped.step().delivered()),
    DROPPED(tapped -> tapped.step().dropped()),
    QUEUED(tapped -> tapped.step().queued()),
    IN_TRANSIT(tapped -> tapped.step().inTransit()),
    MEAN_DELAY(tapped -> tapped.step().meanDelay()),
    ROUTE_CHANGES(tapped -> tapped.step().routeChanges()),
    QUEUE_DEPTH(either(Step::queueDepth, PacketStep::queueDepth)),
    NODE_DROPPED(either(Step::nodeDropped, PacketStep::nodeDropped)),
    LOAD_UV(either(Step::loadUv, PacketStep::loadUv)),
    LOAD_VU(either(Step::loadVu, PacketStep::loadVu)),
    STEP_S(ofPackets(PacketStep::stepS)),
    DELIVERED_BITS(ofPackets(PacketStep::deliveredBits)),
    THROUGHPUT(ofPackets(step -> (double) step.deliveredBits() / step.stepS())),
    BITS_UV(ofPackets(PacketStep::bitsUv)),
    BITS_VU(ofPackets(PacketStep::bitsVu)),
    QUEUED_UV(ofPackets(PacketStep::queuedUv)),
    QUEUED_VU(ofPackets(PacketStep::queuedVu)),
    DROPPED_UV(ofPackets(PacketStep::droppedUv)),
    DROPPED_VU(ofPackets(PacketStep::droppedVu)),
    FLOWS(tapped -> tapped.step().flows()),
    CONNECTIONS(ofPackets(PacketStep::connections)),
    POTENTIAL(tapped -> tapped.step().potential()),
    ATTEMPT(Tapped::attempt),
    SENT_MILLIS(Tapped::sentMillis),
    BUFFER(ofEpisode((episode, step) -> episode.buffer())),
    CAPACITY_NOW(ofEpisode(TappedEpisode::capacityAt)),
    LINK_CAPACITY_NOW(ofEpisode(TappedEpisode::linkCapacityAt)),
    EPISODE(ofEpisode((episode, step) -> episode.json()));

    static final Set<StepField> OF_EPISODE = Set.of(BUFFER, CAPACITY_NOW, LINK_CAPACITY_NOW, EPISODE);

    /** All but the episode's row, which would make most of each line. */
    static final List<StepField> USUAL = List.copyOf(EnumSet.complementOf(EnumSet.of(EPISODE)));

    private final String id = name().toLowerCase(Locale.ROOT);

    @SuppressWarnings("ImmutableEnumChecker") // a record's accessor
    private final Function<Tapped, @Nullable Object> accessor;

    StepField(Function<Tapped, @Nullable Object> accessor) {
        this.accessor = accessor;
    }

    static StepField named(String name) {
        List<String> ids = Arrays.stream(values()).map(StepField::id).toList();
        String id = Words.fold(name.strip());
        if (!ids.contains(id)) {
            throw new BadInput("--fields: unknown value " + Words.quote(name) + ". " + Words.suggest(id, ids));
        }
        return valueOf(id.toUpperCase(Locale.ROOT));
    }

    String id() {
        return id;
    }

    /** Empty if the step's engine has no such field, or the field's episode is unknown. */
    Optional<Object> of(Tapped tapped) {
        return Optional.ofNullable(accessor.apply(tapped));
    }

    private static Function<Tapped, @Nullable Object> either(
            Function<Step, Object> slotted, Function<PacketStep, Object> packets) {
        return tapped ->
                tapped.step() instanceof PacketStep step ? packets.apply(step) : slotted.apply((Step) tapped.step());
    }

    private static Function<Tapped, @Nullable Object> ofEpisode(
            BiFunction<TappedEpisode, Integer, @Nullable Object> atStep) {
        return tapped -> tapped.episode() == null
                ? null
                : atStep.apply(tapped.episode(), tapped.step().step());
    }

    private static Function<Tapped, @Nullable Object> ofPackets(Function<PacketStep, @Nullable Object> value) {
        return tapped -> tapped.step() instanceof PacketStep step ? value.apply(step) : null;
    }
}
