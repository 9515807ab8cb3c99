package io.netloom.console.export;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netloom.dataset.export.ExportTarget;
import io.netloom.dataset.location.BucketLocation;
import io.netloom.dataset.location.FolderLocation;
import io.netloom.dataset.location.Location;
import io.netloom.schemas.BadInput;
import java.io.Closeable;
import java.io.IOException;

/**
 * An export that is being written out of its readers' sight. Of its place, only {@code README.md} and {@code data} are
 * netloom's, and only as an earlier export's record has them. Closing it discards what is not published.
 */
interface StagedExport extends ExportTarget, Closeable {
    String DATA = "data";
    String RECORD = DATA + "/export.json";

    static StagedExport at(Location place) throws IOException {
        return place instanceof FolderLocation local
                ? new ExportFolder(local.folder())
                : new ExportPrefix(((BucketLocation) place).bucket());
    }

    /** Replaces the earlier export, if there is one, the card last. {@code summary} goes into the record of this one. */
    void publish(ObjectNode summary) throws IOException;

    static BadInput notOurs(String file, boolean recorded) {
        return new BadInput(
                "--out: " + file + (recorded ? " has changed since it was exported" : " is not from an export")
                        + ", and would be replaced. Move it away, or choose another folder.");
    }
}
