package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The image's {@code /opt/netloom}, without Docker. */
final class ImageFiles {
    private ImageFiles() {}

    /** Copies what the Dockerfile's last stage does, but links the folders of jars. */
    static Path layOut(Path image) throws IOException {
        String dockerfile = Files.readString(Child.ROOT.resolve("Dockerfile"));
        assertThat(dockerfile).contains("ENTRYPOINT [\"/opt/netloom/entrypoint\"]");
        Matcher copy = Pattern.compile("COPY --from=build /src/(\\S+) /opt/netloom/(\\S+)")
                .matcher(dockerfile);
        while (copy.find()) {
            Path from = Child.ROOT.resolve(copy.group(1));
            Path to = image.resolve(copy.group(2));
            Files.createDirectories(to.getParent());
            if (Files.isDirectory(from) && copy.group(1).contains("/target/")) {
                Files.createSymbolicLink(to, from);
            } else {
                copy(from, to);
            }
        }
        return image;
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.copy(from, to, StandardCopyOption.COPY_ATTRIBUTES);
        for (Path child : RunFolder.list(from)) {
            copy(child, to.resolve(child.getFileName()));
        }
    }
}
