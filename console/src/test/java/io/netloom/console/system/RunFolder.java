package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a run left in its folder, as a user's program would find it. */
record RunFolder(Path folder) {
    private static final ObjectMapper JSON = new ObjectMapper();

    JsonNode json(String path) throws IOException {
        return JSON.readTree(folder.resolve(path).toFile());
    }

    String fingerprint() throws IOException {
        JsonNode manifest = json("data/manifest.json");
        assertThat(manifest.get("complete").asBoolean()).isTrue();
        return manifest.get("fingerprint").asText();
    }

    /** Parts and commits, by their paths in the folder. */
    List<String> parts() throws IOException {
        List<String> parts = new ArrayList<>();
        for (Path table : list(folder.resolve("data"))) {
            if (!table.endsWith("_staging")) {
                list(table).stream()
                        .filter(file -> !table.endsWith("_commits")
                                || file.getFileName().toString().startsWith("part-"))
                        .forEach(file -> parts.add(folder.relativize(file).toString()));
            }
        }
        return parts;
    }

    /** The published generation of each cache, by its link. */
    List<Path> caches() throws IOException {
        List<Path> links = new ArrayList<>();
        for (Path cache : list(folder.resolve("mlready"))) {
            list(cache).stream().filter(Files::isSymbolicLink).forEach(links::add);
        }
        return links;
    }

    /** The SHA-256 of every part, commit and cache file. */
    Map<String, String> hashes() throws IOException {
        Map<String, String> hashes = new TreeMap<>();
        for (String part : parts()) {
            hashes.put(part, sha256(folder.resolve(part)));
        }
        for (Path cache : caches()) {
            try (Stream<Path> files = Files.walk(cache, FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    hashes.put(folder.relativize(file).toString(), sha256(file));
                }
            }
        }
        return hashes;
    }

    /** Every file that all releases write alike: {@link #hashes} but for feature names, the claim and {@code croissant.json}. */
    Map<String, String> allHashes() throws IOException {
        Map<String, String> hashes = hashes();
        hashes.keySet().removeIf(file -> file.endsWith("/features.json"));
        for (String file : List.of("data/_commits/sweep.json", "croissant.json")) {
            hashes.put(file, sha256(folder.resolve(file)));
        }
        return hashes;
    }

    /** Each part's inode and time, which would change if it were written again. */
    Map<String, Object> identities() throws IOException {
        Map<String, Object> identities = new TreeMap<>();
        for (String part : parts()) {
            identities.put(part, Files.readAttributes(folder.resolve(part), "unix:ino,lastModifiedTime"));
        }
        return identities;
    }

    /** Checks that every visible part is whole, and that every commit has all its files. Returns how many it saw. */
    int checkAgainst(Map<String, String> finished) throws IOException {
        List<String> parts = parts();
        for (String part : parts) {
            assertThat(sha256(folder.resolve(part)))
                    .as("%s in %s", part, folder)
                    .isEqualTo(finished.get(part));
            if (part.contains("_commits") || part.contains("/episodes/")) {
                String shard = part.substring(part.lastIndexOf('/'), part.lastIndexOf('.')) + ".parquet";
                finished.keySet().stream()
                        .filter(file -> file.startsWith("data/") && file.endsWith(shard))
                        .forEach(file -> assertThat(folder.resolve(file)).exists());
            }
        }
        if (Files.exists(folder.resolve("data/manifest.json"))) {
            assertThat(json("data/manifest.json").has("fingerprint")).isTrue();
        }
        return parts.size();
    }

    static List<Path> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }

    private static String sha256(Path file) throws IOException {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file)));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }

    /** The sweep's output from an undisturbed {@code netloom run}. */
    static RunFolder undisturbed(Path scratch, String yaml) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "undisturbed");
        try (Child run = Child.netloom("run", Files.writeString(folder.resolve("sweep.yaml"), yaml), "--out", folder)) {
            run.succeeds();
        }
        return new RunFolder(folder);
    }
}
