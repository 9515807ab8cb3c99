package io.netloom.mlready.source.folder;

import io.netloom.dataset.store.folder.FileRanges;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.source.Digests;
import io.netloom.mlready.source.RowBatch;
import io.netloom.mlready.source.RowSplits;
import io.netloom.mlready.source.SourcePart;
import io.netloom.mlready.source.SplitNames;
import io.netloom.schemas.BadInput;
import io.netloom.sweep.document.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads a part's files, and divides their rows among the splits. */
record FilePart(PartFiles part, FileSurvey survey, Findings findings, Digests digests) implements SourcePart {
    private static final Pattern FOLDER_NAME = Pattern.compile("\\w[\\w .,=+-]{0,199}");

    @Override
    public String name() {
        return part.name();
    }

    @Override
    public String hash() throws IOException {
        var hashes = new ArrayList<String>();
        for (var match : part.files()) {
            try (var file = new FileRanges(match.file())) {
                hashes.add(match.table() + "=" + digests.of(file));
            }
        }
        return Digests.of(hashes);
    }

    @Override
    public void read(BatchReader reader) throws IOException {
        var before = hash();
        try (var tables = new Tables(part, survey, findings)) {
            while (tables.next()) {
                divide(new FileBatch(tables, findings, null), reader);
            }
        }
        if (!hash().equals(before)) {
            throw new IOException(name() + " changed while it was being read. Build again when it is finished");
        }
    }

    /** A fault is left for the build to report, and a cache that was made in spite of it is not up to date. */
    void rehearse(Consumer<RowBatch> sampler) {
        try (var tables = new Tables(part, survey, findings)) {
            if (tables.total() > 0) {
                sampler.accept(new FileBatch(tables, findings, null));
            }
        } catch (IOException | UncheckedIOException | BadInput e) {
            findings.add(Findings.NewReading.REFUSAL);
        }
    }

    private void divide(RowBatch batch, BatchReader reader) throws IOException {
        var named = part.split();
        var splitColumn = part.splitColumn();
        if (named != null || splitColumn == null) {
            reader.accept(split(named == null ? RowSplits.TRAIN : named), batch);
            return;
        }
        Series column;
        try {
            column = batch.exact(splitColumn.asString());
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
        var split = folder(SplitNames.of(written));
        var name = part.files().get(0).captured().getOrDefault(FilePattern.NAME, "");
        return part.aux() ? "aux/" + folder(name) + "/" + split : split;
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
