package io.netloom.sweep;

import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.topology.TopologyFile;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;

/** Finds the files that a pattern such as {@code zoo/*.gml} names. {@code **} stands for any folders, or none. */
final class Glob {
    private static final int DEEPEST = 16;
    private static final int MOST_VISITED = 200_000;

    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final int LONGEST_NUMBER = 20;

    private final Node where;
    private final Set<Path> found = new HashSet<>();
    private int visited;

    private Glob(Node where) {
        this.where = where;
    }

    static boolean isPattern(String text) {
        return text.chars().anyMatch(c -> "*?[{".indexOf(c) >= 0);
    }

    /** In the order of their paths' characters, on every platform. Hidden files and REPETITA's demands are left out. */
    static List<Path> matches(Path folder, String pattern, Node where) {
        return some(folder, pattern, where, path -> !TopologyFile.isDemands(path)).stream()
                .sorted(Comparator.comparing(Glob::slashed))
                .toList();
    }

    /** By name, where a number counts by its value: {@code tm-2} comes before {@code tm-10}. */
    static List<Path> series(Path folder, String pattern, Node where) {
        Map<Path, String> keys = some(folder, pattern, where, path -> true).stream()
                .collect(Collectors.toMap(path -> path, Glob::withNumbersPadded));
        return keys.keySet().stream()
                .sorted(Comparator.<Path, String>comparing(keys::get).thenComparing(Glob::slashed))
                .toList();
    }

    static boolean matchesNone(Path folder, String pattern, Node where) {
        return find(folder, pattern, where).isEmpty();
    }

    private static List<Path> some(Path folder, String pattern, Node where, Predicate<Path> wanted) {
        List<Path> files = find(folder, pattern, where).stream().filter(wanted).toList();
        if (files.isEmpty()) {
            throw where.error("no file matches " + Words.quote(pattern) + " from "
                    + folder.toAbsolutePath().normalize());
        }
        return files;
    }

    private static String withNumbersPadded(Path path) {
        return DIGITS.matcher(slashed(path))
                .replaceAll(run ->
                        "0".repeat(Math.max(0, LONGEST_NUMBER - run.group().length())) + run.group());
    }

    private static String slashed(Path path) {
        return path.toString().replace('\\', '/');
    }

    private static Set<Path> find(Path folder, String pattern, Node where) {
        Glob glob = new Glob(where);
        List<String> parts = List.of(pattern.split("/", -1));
        int fixed = (int) parts.stream().takeWhile(part -> !isPattern(part)).count();
        try {
            Path start = fixed == 0 ? folder : folder.resolve(String.join("/", parts.subList(0, fixed)) + "/");
            glob.walk(start, parts.subList(fixed, parts.size()), 0);
        } catch (PatternSyntaxException e) {
            throw where.error(Words.quote(pattern) + " is not a valid pattern: " + e.getDescription());
        } catch (IOException e) {
            throw where.error("cannot list " + e.getMessage());
        }
        return glob.found;
    }

    private void walk(Path at, List<String> parts, int depth) throws IOException {
        Choices.atMost(where, "the pattern looks at %s files or more", ++visited, MOST_VISITED);
        if (parts.isEmpty()) {
            if (Files.isRegularFile(at)) {
                found.add(at);
            }
            return;
        }
        if (!Files.isDirectory(at) || depth > DEEPEST) {
            return;
        }
        boolean anyDepth = parts.get(0).equals("**");
        if (anyDepth) {
            walk(at, parts.subList(1, parts.size()), depth);
        }
        PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + parts.get(0));
        try (DirectoryStream<Path> children = Files.newDirectoryStream(at)) {
            for (Path child : children) {
                if (matcher.matches(child.getFileName())
                        && !child.getFileName().toString().startsWith(".")) {
                    boolean deeper = anyDepth && Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS);
                    walk(child, deeper ? parts : parts.subList(1, parts.size()), depth + 1);
                }
            }
        }
    }
}
