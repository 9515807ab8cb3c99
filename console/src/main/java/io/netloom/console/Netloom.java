package io.netloom.console;

import io.netloom.console.broker.BrokerCommand;
import io.netloom.console.cache.CacheCommand;
import io.netloom.console.dashboard.ServeCommand;
import io.netloom.console.design.InitCommand;
import io.netloom.console.design.PlanCommand;
import io.netloom.console.design.TopologyCommand;
import io.netloom.console.doctor.DoctorCommand;
import io.netloom.console.env.EnvCommand;
import io.netloom.console.export.ExportCommand;
import io.netloom.console.inspect.InfoCommand;
import io.netloom.console.inspect.VerifyCommand;
import io.netloom.console.observe.ObserveCommand;
import io.netloom.console.pipeline.CancelCommand;
import io.netloom.console.pipeline.RunCommand;
import io.netloom.console.pipeline.StatusCommand;
import io.netloom.console.pipeline.SubmitCommand;
import io.netloom.console.report.ReportCommand;
import io.netloom.console.tap.TapCommand;
import io.netloom.dataset.location.Location;
import io.netloom.runtime.memory.MemoryExit;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The {@code netloom} command. It exits with 0 when done, 1 when the work failed and 2 on bad input. */
@Command(
        name = "netloom",
        description = "Makes reproducible datasets for machine learning on packet networks.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        scope = ScopeType.INHERIT,
        subcommands = {
            // One on each line, in the order of the help.
            RunCommand.class,
            PlanCommand.class,
            InitCommand.class,
            InfoCommand.class,
            VerifyCommand.class,
            CacheCommand.class,
            ExportCommand.class,
            TopologyCommand.class,
            EnvCommand.class,
            SubmitCommand.class,
            StatusCommand.class,
            CancelCommand.class,
            DoctorCommand.class,
            TapCommand.class,
            ServeCommand.class,
            BrokerCommand.class,
            ObserveCommand.class,
            ReportCommand.class,
            CompletionCommand.class,
            CommandLine.HelpCommand.class,
        })
public final class Netloom {
    private Netloom() {}

    public static void main(String[] args) {
        // Kafka upper-cases its settings in the default locale, and in Turkish the broker would not start.
        Locale.setDefault(Locale.ROOT);
        String level = System.getenv("NETLOOM_LOG");
        if (level != null && !level.isBlank()) {
            System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", level.strip());
        }
        MemoryExit exit = MemoryExit.install(System.err);
        // The cache command itself names the cache that did not fit, and goes on to build the others.
        boolean recovers = args.length > 0 && args[0].equals("cache");
        exit.watchHeap(recovers ? () -> {} : exit::end);
        System.exit(commandLine()
                .setExecutionExceptionHandler((e, command, parsed) -> {
                    exit.endIfBehind(e);
                    return failed(e, command);
                })
                .execute(args));
    }

    /** Commands write to this object's streams, which a test may replace. */
    public static CommandLine commandLine() {
        return new CommandLine(new Netloom())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .registerConverter(Location.class, Arguments::location)
                .registerConverter(Path.class, Arguments::localPath)
                .setParameterExceptionHandler((e, args) -> badUsage(e))
                .setExecutionExceptionHandler((e, command, parsed) -> failed(e, command));
    }

    private static int badUsage(ParameterException e) {
        var err = e.getCommandLine().getErr();
        err.println(e.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(e, err);
        err.printf("See '%s --help'.%n", e.getCommandLine().getCommandSpec().qualifiedName());
        return ExitCode.USAGE;
    }

    private static int failed(Exception e, CommandLine command) throws Exception {
        if (e instanceof BadInput) {
            command.getErr().println(e.getMessage());
            return ExitCode.USAGE;
        }
        if (e instanceof IOException || e instanceof UncheckedIOException) {
            command.getErr().println(e.getMessage());
            return ExitCode.SOFTWARE;
        }
        throw e;
    }
}
