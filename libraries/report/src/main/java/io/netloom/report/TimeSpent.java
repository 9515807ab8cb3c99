package io.netloom.report;

import io.netloom.report.capture.Activity;
import io.netloom.report.capture.Capture;
import io.netloom.report.capture.Profile;
import io.netloom.report.capture.Prometheus.Histogram;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where the time went. The profile decides wherever there is one: a stage's timer also runs while its thread waits for
 * a core or for the next stage, so the stage with the most time on its timer may only be the one that waits most.
 */
public record TimeSpent(List<ActivityTime> rows, Profile.@Nullable Usage usage) {
    private static final double MOSTLY = 0.7;

    /** {@code percent} is of the CPU time, or with no profile of the timers' sum. */
    record ActivityTime(
            Activity stage,
            double percent,
            @Nullable Double cpuSeconds,
            @Nullable Double timerSeconds,
            String basis) {}

    public static TimeSpent of(Capture capture) {
        List<Histogram> timers = capture.prometheus() == null
                ? List.of()
                : capture.prometheus().histograms().stream()
                        .filter(histogram -> histogram.name().equals("netloom_stage_seconds"))
                        .toList();
        List<Profile.StageShare> shares =
                capture.jfr() == null ? List.of() : capture.jfr().stages();
        boolean profiled = shares.stream().anyMatch(share -> isStage(share.stage()));
        Profile.Usage usage = profiled && capture.jfr() != null ? capture.jfr().usage() : null;
        double timed = Objects.requireNonNullElse(seconds(timers), 0.0);
        var rows = new ArrayList<ActivityTime>();
        for (Activity stage : Activity.values()) {
            Double timer = seconds(timers.stream()
                    .filter(histogram -> stage.label().equals(histogram.labels().get("stage")))
                    .toList());
            if (profiled) {
                Profile.StageShare share = shares.stream()
                        .filter(candidate -> candidate.stage() == stage)
                        .findFirst()
                        .orElse(new Profile.StageShare(stage, 0, usage == null ? null : Double.valueOf(0)));
                rows.add(new ActivityTime(
                        stage, share.percent(), share.cpuSeconds(), timer, usage == null ? "samples" : "cpu"));
            } else if (timer != null && timed > 0) {
                rows.add(new ActivityTime(stage, 100 * timer / timed, null, timer, "timers"));
            }
        }
        return new TimeSpent(rows, usage);
    }

    @Nullable
    Activity bottleneck() {
        return largestStage().map(ActivityTime::stage).orElse(null);
    }

    /** The headline, then whatever qualifies it. Empty for a capture of something other than netloom. */
    public List<String> verdict() {
        var sentences = new ArrayList<String>();
        largestStage().ifPresent(top -> {
            String whole =
                    switch (top.basis()) {
                        case "cpu" -> "the CPU time";
                        case "samples" -> "the profile's samples";
                        default -> "the time on the stages' timers";
                    };
            sentences.add("The bottleneck is %s, with %s of %s."
                    .formatted(top.stage().label(), Figures.percent(top.percent()), whole));
            if (top.basis().equals("timers")) {
                sentences.add("This capture has no profile, and timers include waiting, so take that as a hint.");
            }
            rows.stream()
                    .filter(row -> row.stage() == Activity.JVM && row.percent() > top.percent())
                    .forEach(jvm -> sentences.add("The JVM itself took more, " + Figures.percent(jvm.percent())
                            + ". That is usual in a short run, while classes load and compile."));
        });
        if (usage != null) {
            double busy = Math.min(1, usage.cpuSeconds() / usage.wallSeconds() / usage.cores());
            sentences.add("The run kept its %s cores %s busy%s"
                    .formatted(
                            usage.cores(),
                            Figures.percent(100 * busy),
                            busy >= MOSTLY
                                    ? ", so CPU is the limit."
                                    : ". For the rest it waited: to start, for the disk, for one thread, or for other"
                                            + " programs."));
        }
        return sentences;
    }

    private Optional<ActivityTime> largestStage() {
        return rows.stream().filter(row -> isStage(row.stage())).max(Comparator.comparingDouble(ActivityTime::percent));
    }

    private static boolean isStage(Activity activity) {
        return activity != Activity.JVM && activity != Activity.OTHER;
    }

    private static @Nullable Double seconds(List<Histogram> timers) {
        return timers.stream()
                .map(Histogram::sum)
                .filter(Objects::nonNull)
                .reduce(Double::sum)
                .orElse(null);
    }
}
