package io.netloom.mlready.source.folder;

import io.netloom.dataset.store.folder.FileRanges;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.source.Digests;
import io.netloom.mlready.source.RowBatch;
import io.netloom.mlready.source.RowSplits;
import io.netloom.mlready.source.SourcePart;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One file, or the files that differ only in {@code {table}}. */
record FilePart(
        List<FilePattern.Match> files,
        boolean aux,
        @Nullable Node splitColumn,
        Digests digests) implements SourcePart {
    private static final Pattern FOLDER_NAME = Pattern.compile("\\w[\\w .,=+-]{0,199}");

    @Override
    public String name() {
        return files.get(0).part();
    }

    @Override
    public String hash() throws IOException {
        var hashes = new ArrayList<String>();
        for (var match : files) {
            var version = FileRanges.version(match.file());
            try (var file = new FileRanges(match.file())) {
                hashes.add(match.captured().getOrDefault(FilePattern.TABLE, "") + "=" + digests.of(file, version));
            }
        }
        return Digests.of(hashes);
    }

    @Override
    public void read(BatchReader reader) throws IOException {
        var before = hash();
        try (var tables = new Tables(name(), files)) {
            while (tables.next()) {
                divide(new FileBatch(tables, null), reader);
            }
        }
        if (!hash().equals(before)) {
            throw new IOException(name() + " changed while it was being read. Build again when it is finished");
        }
    }

    private void divide(RowBatch batch, BatchReader reader) throws IOException {
        var named = files.get(0).captured().get(FilePattern.SPLIT);
        if (named != null || splitColumn == null) {
            reader.accept(split(named == null ? RowSplits.TRAIN : named), batch);
            return;
        }
        Series column;
        try {
            column = batch.column(splitColumn.asString(), "");
        } catch (Unusable e) {
            throw splitColumn.error(name() + ": " + e.getMessage());
        }
        int lacking = column.isList() ? 0 : column.nulls().nextSetBit(0);
        if (lacking >= 0) {
            throw splitColumn.error("a row needs one split, not a null or a list (" + batch.describe(lacking) + ")");
        }
        RowSplits.divide(batch, column, row -> split(column.text(row)), reader);
    }

    private String split(String written) {
        var split =
                switch (Words.fold(written)) {
                    case "train", "test" -> Words.fold(written);
                    case "validation", "valid", "val" -> "validation";
                    default -> folder(written);
                };
        return aux ? "aux/" + folder(files.get(0).captured().getOrDefault(FilePattern.NAME, "")) + "/" + split : split;
    }

    private String folder(String name) {
        if (!FOLDER_NAME.matcher(name).matches() || name.equals("aux") || name.endsWith(".json")) {
            throw new BadInput(
                    name() + ": " + Words.quote(name) + " cannot name a folder of the cache. Use ASCII letters,"
                            + " digits, '-' and '_', and any name but \"aux\"");
        }
        return name;
    }
}
