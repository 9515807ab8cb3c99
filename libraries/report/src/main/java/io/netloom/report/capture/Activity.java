package io.netloom.report.capture;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;

/** What CPU time can go to: the pipeline's stages in order, the JVM's own work, and the rest. */
public enum Activity {
    SIMULATE,
    SERIALISE,
    BROKER,
    DECODE,
    ENCODE,
    COMMIT,
    CACHE,
    JVM,
    OTHER;

    private record Rule(Activity activity, List<String> prefixes) {
        Rule(Activity activity, String... prefixes) {
            this(activity, List.of(prefixes));
        }
    }

    /**
     * Stages call one another, as when the model hands a step to the producer, so the callee's rule comes first. The
     * caches are the exception: the Parquet that they read and write is their own work.
     */
    private static final List<Rule> RULES = List.of(
            new Rule(JVM, "java.lang.ClassLoader.loadClass", "java.lang.invoke.MethodHandleNatives.link"),
            new Rule(CACHE, "io.netloom.mlready."),
            new Rule(SERIALISE, "io.netloom.runtime.serde.Wire.encode"),
            new Rule(DECODE, "io.netloom.runtime.serde.Wire.decode"),
            new Rule(
                    ENCODE,
                    "io.netloom.dataset.table.ShardRows.",
                    "io.netloom.dataset.parquet.",
                    "org.apache.parquet."),
            new Rule(COMMIT, "io.netloom.dataset."),
            new Rule(BROKER, "kafka.", "org.apache.kafka."),
            new Rule(SERIALISE, "io.netloom.simulator.worker.AttemptPublisher.publish"),
            new Rule(DECODE, "io.netloom.sink.writer.AttemptReader."),
            new Rule(SIMULATE, "io.netloom.model.", "io.netloom.simulator."));

    /** As in the label of {@code netloom_stage_seconds}. */
    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** What a stack of fully qualified methods was doing. */
    static Activity of(List<String> stack) {
        for (Rule rule : RULES) {
            for (String prefix : rule.prefixes()) {
                if (stack.stream().anyMatch(method -> method.startsWith(prefix))) {
                    return rule.activity();
                }
            }
        }
        return OTHER;
    }
}
