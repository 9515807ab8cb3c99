package io.netloom.console;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code netloom completion}. The script is made from the commands themselves, so it cannot fall behind them. */
@Command(
        name = "completion",
        description = "Prints a script for tab completion in bash or zsh.",
        footer = "%nUse it with: eval \"$(netloom completion)\"")
final class CompletionCommand implements Runnable {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Override
    public void run() {
        var out = spec.commandLine().getOut();
        out.print(AutoComplete.bash(spec.root().name(), spec.root().commandLine()));
        out.flush();
    }
}
