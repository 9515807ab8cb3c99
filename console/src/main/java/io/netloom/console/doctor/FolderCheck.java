package io.netloom.console.doctor;

import io.netloom.bucket.StoreFailure;
import io.netloom.dataset.location.FolderLocation;
import io.netloom.dataset.location.Location;
import io.netloom.dataset.store.DatasetRoot;
import io.netloom.runtime.kafka.Environment;
import io.netloom.schemas.control.Presence;
import io.netloom.schemas.control.Roster;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Whether {@code NETLOOM_OUTPUT} is the sinks' folder, and may be written. It goes by permissions, and writes nothing. */
final class FolderCheck {
    private final Location place;
    private final DatasetRoot output;
    private final boolean chosen;

    FolderCheck(Environment environment) {
        place = Location.ofOutput(environment.output());
        output = place.root(null);
        chosen = environment.text("NETLOOM_OUTPUT").isPresent();
    }

    Finding against(Roster roster) {
        try {
            return compare(roster);
        } catch (StoreFailure e) {
            return Finding.failed(String.valueOf(e.getMessage()), "Give this command the AWS_* settings of the sinks");
        }
    }

    private Finding compare(Roster roster) {
        List<Presence> sinks = roster.serving(Presence.Role.SINK);
        if (sinks.isEmpty()) {
            return Finding.all(List.of(permission(), Finding.ok("no sink was found to compare it with")));
        }
        Presence sink = sinks.stream().filter(Presence::marked).findFirst().orElse(null);
        if (sink == null) {
            return Finding.failed(
                    sinks.get(0).title() + " cannot write in its folder "
                            + sinks.get(0).output(),
                    "Give the sink's user the right to write there, and see that the disk has room");
        }
        if (output.hasMark(sink.service())) {
            return Finding.ok(output.address() + " is the folder of " + sink.title());
        }
        String detail = output.address() + " is not the folder " + sink.output() + " of " + sink.title();
        return chosen
                ? Finding.failed(detail, "Set NETLOOM_OUTPUT to the sink's folder, on storage that both see")
                : Finding.warning(detail, "To read datasets or start a sink or mlready here, set NETLOOM_OUTPUT to it");
    }

    private Finding permission() {
        if (place instanceof FolderLocation local) {
            return permission(local.folder().toAbsolutePath().normalize());
        }
        return Finding.ok(place + (place.exists() ? " can be listed" : " can be listed, and is empty"));
    }

    private static Finding permission(Path folder) {
        Path nearest = Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElse(folder);
        if (!Files.isDirectory(nearest)) {
            return Finding.failed(nearest + " is not a folder", "Set NETLOOM_OUTPUT to a folder");
        }
        if (!Files.isWritable(nearest)) {
            return Finding.failed(
                    "this user may not write in " + nearest,
                    "Change its owner or mode, or set NETLOOM_OUTPUT to another folder");
        }
        return Finding.ok("this user may " + (nearest.equals(folder) ? "write in " : "create ") + folder);
    }
}
