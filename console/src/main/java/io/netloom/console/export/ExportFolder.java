package io.netloom.console.export;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.console.broker.FolderLock;
import io.netloom.dataset.store.DatasetJson;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.Sha256;
import io.netloom.mlready.scratch.Folders;
import io.netloom.mlready.scratch.ScratchFolder;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.util.List;

/**
 * The folder of an export, of which only {@code README.md} and {@code data} are netloom's. Both are written in a hidden
 * folder and renamed into place, the card last, so a reader that has the card has all of the data.
 */
final class ExportFolder implements StagedExport {
    private final Path folder;
    private final boolean created;
    private final Path work;
    private final FolderLock lock;
    private final ScratchFolder staged;

    ExportFolder(Path folder) throws IOException {
        this.folder = folder;
        created = !Files.exists(folder, NOFOLLOW_LINKS);
        if (!created && !Files.isDirectory(folder)) {
            throw new BadInput("--out: " + folder + " is a file, not a folder.");
        }
        refuseOthersFiles();
        work = folder.resolve(".netloom-export");
        lock = new FolderLock(work, "--out: another export is writing to " + folder + ". Wait for it to end.");
        // What an export that was killed left.
        Folders.delete(work.resolve("new"));
        Folders.delete(work.resolve("old"));
        staged = new ScratchFolder(work).newFolder("new");
    }

    @Override
    public OutputStream newFile(String path) throws IOException {
        return staged.newFile(path);
    }

    @Override
    public void publish(ObjectNode summary) throws IOException {
        var record = summary.deepCopy();
        var files = record.putObject("files");
        for (var file : staged.sizes().keySet()) {
            files.put(file, sha256(staged.path().resolve(file)));
        }
        Files.writeString(Folders.place(staged.path(), RECORD), DatasetJson.text(record));
        Folders.forceAll(staged.path());
        refuseOthersFiles();
        Files.deleteIfExists(folder.resolve(DatasetKeys.CARD));
        if (Files.exists(folder.resolve(DATA))) {
            Files.move(folder.resolve(DATA), work.resolve("old"), ATOMIC_MOVE);
        }
        for (var name : List.of(DATA, DatasetKeys.CARD)) {
            Files.move(staged.path().resolve(name), folder.resolve(name), ATOMIC_MOVE);
            Folders.force(folder);
        }
    }

    /** Whatever would be replaced must be as an earlier export wrote it. */
    private void refuseOthersFiles() throws IOException {
        var record = folder.resolve(RECORD);
        JsonNode written = DatasetJson.parse(Files.isRegularFile(record) ? Files.readAllBytes(record) : new byte[0])
                .path("files");
        for (var name : List.of(DATA, DatasetKeys.CARD)) {
            refuseUnless(written, name);
        }
    }

    private void refuseUnless(JsonNode written, String name) throws IOException {
        var path = folder.resolve(name);
        if (written.isObject() && Files.isDirectory(path, NOFOLLOW_LINKS)) {
            for (var entry : Folders.listAll(path)) {
                refuseUnless(written, name + "/" + entry.getFileName());
            }
        } else if (Files.exists(path, NOFOLLOW_LINKS)
                && !name.equals(RECORD)
                && !isAsWritten(path, written.path(name))) {
            throw StagedExport.notOurs(path.toString(), written.has(name));
        }
    }

    private static boolean isAsWritten(Path file, JsonNode hash) throws IOException {
        return hash.isTextual()
                && Files.isRegularFile(file, NOFOLLOW_LINKS)
                && hash.asText().equals(sha256(file));
    }

    private static String sha256(Path file) throws IOException {
        var digest = Sha256.start();
        Files.copy(file, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        return Sha256.finish(digest);
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            Folders.delete(work);
        }
        if (created && Folders.list(folder).isEmpty()) {
            Files.deleteIfExists(folder);
        }
    }
}
