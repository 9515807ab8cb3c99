package io.netloom.console.tap;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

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
    QUEUE_DEPTH(tapped -> tapped.step().queueDepth()),
    NODE_DROPPED(tapped -> tapped.step().nodeDropped()),
    LOAD_UV(tapped -> tapped.step().loadUv()),
    LOAD_VU(tapped -> tapped.step().loadVu()),
    FLOWS(tapped -> tapped.step().flows()),
    POTENTIAL(tapped -> tapped.step().potential()),
    ATTEMPT(Tapped::attempt),
    SENT_MILLIS(Tapped::sentMillis);

    private final String id = name().toLowerCase(Locale.ROOT);

    @SuppressWarnings("ImmutableEnumChecker") // a record's accessor
    private final Function<Tapped, Object> accessor;

    StepField(Function<Tapped, Object> accessor) {
        this.accessor = accessor;
    }

    static StepField named(String name) {
        List<String> ids = Arrays.stream(values()).map(StepField::id).toList();
        return valueOf(StepFilter.oneOf("--fields", name, ids).toUpperCase(Locale.ROOT));
    }

    String id() {
        return id;
    }

    Object of(Tapped tapped) {
        return accessor.apply(tapped);
    }
}
