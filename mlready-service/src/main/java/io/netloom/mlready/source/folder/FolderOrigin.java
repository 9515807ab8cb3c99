package io.netloom.mlready.source.folder;

import io.netloom.mlready.source.CacheSource;
import io.netloom.mlready.source.Digests;
import io.netloom.mlready.source.SourcePart;
import io.netloom.sweep.document.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A definition's {@code source}. */
public final class FolderOrigin {
    private final List<FilePattern> files;
    private final List<FilePattern> aux;
    private final @Nullable Node splitColumn;

    public FolderOrigin(Node node) {
        node.allowKeys("files", "split", "aux");
        files = node.require("files").asList().stream().map(FilePattern::new).toList();
        aux = node.getOrEmpty("aux").asList().stream().map(FilePattern::new).toList();
        splitColumn = node.get("split").orElse(null);
        if (splitColumn != null && files.stream().anyMatch(pattern -> pattern.has(FilePattern.SPLIT))) {
            throw splitColumn.error("the split comes from this column or from {split} in `files`, not from both");
        }
        if (aux.stream().anyMatch(pattern -> !pattern.has(FilePattern.NAME))) {
            throw node.require("aux").error("each pattern needs {name}, which names its folder in the cache");
        }
    }

    /** A file that {@code aux} matches is never one of {@code files}, so that it cannot be fitted on. */
    public CacheSource open(Path folder, Digests digests) throws IOException {
        var extra = group(aux, folder);
        var main = group(files, folder);
        var auxiliary = new HashSet<Path>();
        extra.values().forEach(matches -> matches.forEach(match -> auxiliary.add(match.file())));
        var parts = new ArrayList<SourcePart>();
        for (var matches : main.values()) {
            if (matches.stream().noneMatch(match -> auxiliary.contains(match.file()))) {
                parts.add(new FilePart(matches, false, splitColumn, digests));
            }
        }
        extra.values().forEach(matches -> parts.add(new FilePart(matches, true, splitColumn, digests)));
        return new CacheSource("files", parts, true);
    }

    /** The files of each part. A part that several patterns match counts once. */
    private static Map<String, List<FilePattern.Match>> group(List<FilePattern> patterns, Path folder)
            throws IOException {
        var parts = new LinkedHashMap<String, List<FilePattern.Match>>();
        for (var pattern : patterns) {
            var sorted = new TreeMap<String, List<FilePattern.Match>>();
            for (var match : pattern.find(folder)) {
                sorted.computeIfAbsent(match.part(), part -> new ArrayList<>()).add(match);
            }
            sorted.forEach(parts::putIfAbsent);
        }
        return parts;
    }
}
