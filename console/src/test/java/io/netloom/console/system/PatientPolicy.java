package io.netloom.console.system;

import io.netloom.policy.protocol.Message;
import io.netloom.policy.protocol.MessageEncoder;
import io.netloom.policy.protocol.MessageReader;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A policy that keeps the routes. It leaves a file named by its process id, and is ready only once there is a file {@code go}. */
final class PatientPolicy {
    private PatientPolicy() {}

    public static void main(String[] args) throws IOException {
        Path started = Path.of(args[0]);
        Files.createFile(started.resolve(String.valueOf(ProcessHandle.current().pid())));
        Waits.until(() -> Files.exists(started.resolveSibling("go")));
        var in = new MessageReader(System.in);
        say("ready");
        try {
            while (true) {
                if (in.read().type().equals("observation")) {
                    say("keep");
                }
            }
        } catch (EOFException dismissed) {
            // It has done.
        }
    }

    private static void say(String type) throws IOException {
        System.out.write(new MessageEncoder().encode(Message.of(type)));
        System.out.flush();
    }
}
