package io.netloom.sweep.policy;

import io.netloom.sweep.document.Document;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.TextFile;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.key.Amount;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A folder with a {@code policy.yaml}, as it was when it was read.
 *
 * @param command is run in the folder, by no shell
 * @param timeout for its start, and for each answer
 */
public record PolicyFolder(Path path, List<String> command, Duration timeout, FolderContents contents) {
    public static final String SETTINGS = "policy.yaml";

    private static final double USUAL_SECONDS = 30;
    private static final double MOST_SECONDS = 86_400;
    private static final Pattern FOR_A_SHELL = Pattern.compile("[\"'\\\\$`|&;<>*~]|^\\w+=");

    public static boolean isAt(Path folder) {
        return Files.isRegularFile(folder.resolve(SETTINGS));
    }

    /** Whatever is wrong with it is a {@code BadInput}. */
    public static PolicyFolder read(Path folder) {
        FolderContents contents = FolderContents.of(folder);
        Path file = folder.resolve(SETTINGS);
        String text = TextFile.read(file, "policy file", Document.MEGABYTES).text();
        boolean empty =
                text.lines().allMatch(line -> line.isBlank() || line.strip().startsWith("#"));
        Node root = Document.tree(empty ? "{}" : text, file.toString()).allowKeys("command", "timeout");
        double seconds = root.get("timeout")
                .map(timeout -> Amount.TIME.read(timeout, 0.001, MOST_SECONDS))
                .orElse(USUAL_SECONDS);
        return new PolicyFolder(
                folder.toAbsolutePath(),
                command(root.require("command")),
                Duration.ofMillis(Math.round(1000 * seconds)),
                contents);
    }

    private static List<String> command(Node command) {
        if (command.isScalar() && FOR_A_SHELL.matcher(command.asString()).find()) {
            throw command.error(Words.quote(command.asString())
                    + " is written for a shell, and none runs it. List its words, as in [python, policy.py]");
        }
        List<String> words = command.isScalar()
                ? List.of(command.asString().strip().split("\\s+"))
                : command.asList().stream().map(Node::asString).toList();
        if (words.isEmpty() || words.get(0).isBlank()) {
            throw command.error("expected a program and its arguments, as in [python, policy.py]");
        }
        return words;
    }

    public String sha256() {
        return contents.sha256();
    }

    /** Whether no file has come, gone or been written since. */
    public boolean isCurrent() {
        return contents.isCurrent();
    }
}
