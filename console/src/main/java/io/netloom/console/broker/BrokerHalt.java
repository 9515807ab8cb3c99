package io.netloom.console.broker;

import java.io.PrintWriter;
import java.nio.file.Path;
import org.apache.kafka.common.utils.Exit;
import picocli.CommandLine.ExitCode;

/** Kafka halts its process when it cannot write, and says why only in a log that the command does not show. */
public final class BrokerHalt {
    private BrokerHalt() {}

    /** Makes such a halt name the folder, and say what to do next. */
    public static void explain(Path folder, String advice, PrintWriter err) {
        Exit.Procedure halt = (status, message) -> {
            err.printf("%nThe broker stopped: it cannot write in %s. Is the disk full? %s%n", folder, advice);
            err.flush();
            Runtime.getRuntime().halt(ExitCode.SOFTWARE);
        };
        Exit.setHaltProcedure(halt);
        Exit.setExitProcedure(halt);
    }
}
