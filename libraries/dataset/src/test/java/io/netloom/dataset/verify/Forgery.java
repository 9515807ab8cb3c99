package io.netloom.dataset.verify;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.DuckDb;
import io.netloom.dataset.Synthetic;
import io.netloom.dataset.store.Commit;
import io.netloom.sweep.document.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Changes a part and its commit alike, so that only the rows can give the change away. */
final class Forgery {
    private Forgery() {}

    /** {@code query} follows {@code select}, and {@code $} in it is the part as it was. */
    static void replace(Dataset dataset, String table, int shard, String query) throws IOException {
        Path file = Synthetic.part(dataset, table, shard);
        Path forged = Synthetic.out(dataset).resolve("forged.parquet");
        Commit.Part was = dataset.commits().get(shard).part(table);
        DuckDb.query("copy (select " + query + ") to '" + forged + "'", file);
        Files.move(forged, file, StandardCopyOption.REPLACE_EXISTING);
        Files.writeString(
                forged,
                Files.readString(Synthetic.commitFile(dataset, shard))
                        .replaceFirst(
                                "\\d+(,\\s*\"sha256\": \")" + was.sha256(),
                                Files.size(file) + "$1" + TextFile.sha256(Files.readAllBytes(file))));
        Files.move(forged, Synthetic.commitFile(dataset, shard), StandardCopyOption.REPLACE_EXISTING);
        dataset.refreshManifest();
    }
}
