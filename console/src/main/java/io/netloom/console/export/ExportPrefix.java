package io.netloom.console.export;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.bucket.Bucket;
import io.netloom.bucket.FetchedObject;
import io.netloom.bucket.ObjectBody;
import io.netloom.bucket.SideBySide;
import io.netloom.bucket.StoredObject;
import io.netloom.bucket.Upload;
import io.netloom.dataset.store.DatasetJson;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.Sha256;
import io.netloom.dataset.store.bucket.ObjectRanges;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An export in a bucket. Its files are uploaded under a hidden prefix, and then copied into place by the store. The card
 * goes first and comes back last, so a reader that has the card has all of the data.
 */
final class ExportPrefix implements StagedExport {
    private static final String WORK = ".netloom-export/";

    /** In the record while files are being replaced, so that those of a killed export are still known as ours. */
    private static final String REPLACED = "replaced";

    private record OpenFile(String path, Upload upload, MessageDigest digest) {}

    private final Bucket place;
    private final String staging = WORK + UUID.randomUUID() + "/";
    private final SortedMap<String, String> hashes = new TreeMap<>();
    private @Nullable OpenFile open;

    /** Clears what other exports staged. One that is still at work then fails. */
    ExportPrefix(Bucket place) throws IOException {
        this.place = place;
        ownFiles();
        place.deleteAll(WORK);
    }

    @Override
    public OutputStream newFile(String path) throws IOException {
        finishOpen();
        var file = new OpenFile(path, new Upload(place, staging + path), Sha256.start());
        open = file;
        return new DigestOutputStream(file.upload, file.digest);
    }

    private void finishOpen() throws IOException {
        OpenFile file = open;
        if (file != null) {
            file.upload.finish();
            hashes.put(file.path, Sha256.finish(file.digest));
            open = null;
        }
    }

    @Override
    public void publish(ObjectNode summary) throws IOException {
        finishOpen();
        Map<String, String> before = ownFiles();
        if (place.list(staging).count() != hashes.size()) {
            throw new BadInput("--out: another export is writing to " + place.place() + ". Wait for it to end.");
        }
        ObjectNode record = summary.deepCopy().set("files", DatasetJson.MAPPER.valueToTree(hashes));
        place.delete(DatasetKeys.CARD);
        write(record.deepCopy().set(REPLACED, DatasetJson.MAPPER.valueToTree(before)));
        SideBySide.each(
                before.keySet().stream()
                        .filter(path -> !hashes.containsKey(path))
                        .toList(),
                place::delete);
        SideBySide.each(
                hashes.keySet().stream()
                        .filter(path -> !path.equals(DatasetKeys.CARD))
                        .toList(),
                path -> place.copy(staging + path, path));
        write(record);
        place.copy(staging + DatasetKeys.CARD, DatasetKeys.CARD);
    }

    private void write(ObjectNode record) {
        place.put(RECORD, ObjectBody.of(DatasetJson.text(record)));
    }

    /** The hash of each file that would be replaced, all of which must be as an earlier export wrote them. */
    private Map<String, String> ownFiles() throws IOException {
        JsonNode record =
                DatasetJson.parse(place.get(RECORD).map(FetchedObject::bytes).orElse(new byte[0]));
        Map<String, String> found = new TreeMap<>();
        for (StoredObject object : Stream.concat(place.list(DATA + "/"), place.head(DatasetKeys.CARD).stream())
                .toList()) {
            String path = object.name();
            if (path.equals(RECORD) && record.path("files").isObject()) {
                continue;
            }
            List<String> recorded = Stream.of("files", REPLACED)
                    .map(list -> record.path(list).path(path).textValue())
                    .filter(Objects::nonNull)
                    .toList();
            String hash = recorded.isEmpty() ? "" : sha256(path);
            if (!recorded.contains(hash)) {
                throw StagedExport.notOurs(place.address(path), !recorded.isEmpty());
            }
            found.put(path, hash);
        }
        return found;
    }

    private String sha256(String path) throws IOException {
        try (var file = new ObjectRanges(place, path)) {
            return Sha256.of(file);
        }
    }

    @Override
    public void close() {
        if (open != null) {
            open.upload.abandon();
        }
        place.deleteAll(staging);
    }
}
