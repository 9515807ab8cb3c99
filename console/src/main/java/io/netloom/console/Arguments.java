package io.netloom.console;

import io.netloom.bucket.BucketAddress;
import io.netloom.dataset.location.Location;
import io.netloom.schemas.BadInput;
import java.nio.file.Path;
import picocli.CommandLine.TypeConversionException;

/** Reads the arguments that name places, so that no address is taken for a folder called {@code s3:}. */
final class Arguments {
    private Arguments() {}

    static Location location(String text) {
        try {
            return Location.parse(text);
        } catch (BadInput e) {
            throw new TypeConversionException(e.getMessage());
        }
    }

    static Path localPath(String text) {
        if (BucketAddress.hasScheme(text)) {
            throw new TypeConversionException(BucketAddress.shown(text) + ": only a local path can be used here");
        }
        return Path.of(text);
    }
}
