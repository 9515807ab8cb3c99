package io.netloom.console.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Processes that stand in for containers of the image. Unless the test is root, all run as the test's user. */
final class Containers implements AutoCloseable {
    /** Any user may write here. */
    final Path temporary;

    private final Path workingFolder;
    private final List<Child> children = new ArrayList<>();

    /** Opens the way to the folder and to the image for any user. */
    Containers(Path folder, Path image, Path workingFolder) throws IOException {
        this.workingFolder = workingFolder;
        ComposeHost.setMode(folder, "rwxr-xr-x");
        ComposeHost.setMode(image.getParent(), "rwxr-xr-x");
        temporary = ComposeHost.setMode(Files.createDirectory(folder.resolve("tmp")), "rwxrwxrwx");
    }

    /** As {@code UID:GID}. A container that has {@code JAVA_OPTS} sizes its own heap. */
    Child start(String user, String umask, String name, List<String> words, Map<String, String> variables) {
        List<String> command = new ArrayList<>(
                List.of("sh", "-c", "cd \"$0\" && umask " + umask + " && exec \"$@\"", workingFolder.toString()));
        if (ComposeHost.ROOT) {
            String[] ids = user.split(":", 2);
            command.addAll(List.of("setpriv", "--reuid", ids[0], "--regid", ids[1], "--clear-groups"));
        }
        command.addAll(words);
        String own = variables.getOrDefault("JAVA_OPTS", "");
        String light = Child.LIGHT.stream()
                .filter(option -> own.isEmpty() || !option.startsWith("-Xm"))
                .collect(Collectors.joining(" "));
        Map<String, String> environment = new HashMap<>(variables);
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("JAVA_OPTS", light + " -Djava.io.tmpdir=" + temporary + " " + own);
        var child = new Child(name, command, environment);
        children.add(child);
        return child;
    }

    /** Like the end of a container, this also ends what its script started. */
    @Override
    public void close() {
        ProcessHandle.current()
                .descendants()
                .filter(process -> process.info().commandLine().orElse("").contains(temporary.toString()))
                .forEach(ProcessHandle::destroyForcibly);
        children.forEach(Child::close);
    }
}
