package io.netloom.sweep.experiment;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.BadInput;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A sweep's folder. In a file's text, a slash between blanks ends a line. */
record SweepFiles(Path folder) {

    SweepFiles with(String name, String text) {
        try {
            Files.writeString(folder.resolve(name), text.replace(" / ", "\n"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    Sweep read(String sweep) {
        return resume(sweep, null);
    }

    Sweep resume(String sweep, Sweep stored) {
        return SweepFile.read(with("s.yaml", sweep).folder.resolve("s.yaml"), name -> Optional.ofNullable(stored));
    }

    FixedGraph graph(String sweep) {
        return read(sweep).plan().cell(0).topology().graph();
    }

    void refuses(String sweep, String message) {
        assertThatThrownBy(() -> read(sweep)).isInstanceOf(BadInput.class).hasMessageContaining(message);
    }

    void delete(String... names) throws IOException {
        for (String name : names) {
            Files.delete(folder.resolve(name));
        }
    }
}
