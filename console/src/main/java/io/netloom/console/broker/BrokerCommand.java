package io.netloom.console.broker;

import io.netloom.console.terminal.Interruption;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code netloom broker}. */
@Command(name = "broker", description = "Runs only the embedded Kafka broker, for services without Docker.")
public final class BrokerCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(names = "--port", paramLabel = "N", description = "The port on 127.0.0.1 (default: 9092; 0 picks one).")
    int port = 9092;

    @Option(names = "--data", paramLabel = "DIR", description = "Where topics are kept (default: out/.broker).")
    Path data = Path.of("out", ".broker");

    @Override
    public Integer call() throws IOException {
        if (port < 0 || port > 65_535) {
            throw new BadInput("--port: " + port + " is not from 0 to 65535.");
        }
        PrintWriter err = spec.commandLine().getErr();
        BrokerHalt.explain(data, "Make room and start it again.", err);
        // After a crash, the node waits this long for its former self to be counted dead.
        Map<String, String> quickRestart = Map.of("broker.session.timeout.ms", "3000");
        try (var interruption = new Interruption();
                var lock = new FolderLock(data, "Another broker is using " + data + ". Choose a folder with --data.");
                var broker = EmbeddedBroker.start(data.resolve("topics"), port, quickRestart)) {
            spec.commandLine().getOut().println(broker.bootstrap());
            spec.commandLine().getOut().flush();
            err.println("The broker is ready. Ctrl-C stops it.");
            new CountDownLatch(1).await();
        } catch (InterruptedException stopped) {
            err.println("The broker has stopped.");
        }
        return ExitCode.OK;
    }
}
