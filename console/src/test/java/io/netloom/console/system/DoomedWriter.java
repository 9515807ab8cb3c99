package io.netloom.console.system;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.folder.OutputFolder;
import io.netloom.runtime.kafka.Cluster;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/** A writer process that sends itself a signal right after a given step of a commit. */
final class DoomedWriter {
    private DoomedWriter() {}

    static Child start(PipelineParts parts, CommitStep step, String signal) {
        String classpath =
                Child.ROOT.resolve("console/target/netloom-console.jar") + File.pathSeparator + "target/test-classes";
        return Child.java(
                "doomed-writer",
                Child.JAVA,
                Map.of(),
                "-cp",
                classpath,
                DoomedWriter.class.getName(),
                parts.broker.bootstrap(),
                parts.output.root(),
                step,
                signal);
    }

    public static void main(String[] args) {
        var once = new AtomicBoolean();
        PipelineParts.writer(
                Cluster.embedded(args[0]),
                new SimpleMeterRegistry(),
                new OutputFolder(Path.of(args[1]), null),
                step -> {
                    if (step == CommitStep.valueOf(args[2]) && !once.getAndSet(true)) {
                        System.out.println("doomed at " + step);
                        try {
                            new ProcessBuilder(
                                            "sh",
                                            "-c",
                                            "kill -" + args[3] + " "
                                                    + ProcessHandle.current().pid())
                                    .start()
                                    .onExit()
                                    .join();
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                        System.out.println("awake again");
                    }
                });
    }
}
