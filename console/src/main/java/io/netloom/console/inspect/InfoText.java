package io.netloom.console.inspect;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.dataset.manifest.Manifest;
import io.netloom.schemas.spec.PacketNetwork;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.key.Amount;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** {@link Info} for a person. */
final class InfoText {
    private static final int MOST_LISTED = 12;

    private InfoText() {}

    static void print(Info info, PrintWriter out) {
        Sweep sweep = info.dataset().sweep();
        Manifest manifest = info.dataset().manifest();
        Manifest.DesignCounts design = manifest.design();
        JsonNode stored = info.dataset().manifestJson();
        out.printf(
                Locale.ROOT,
                "%s: %s, %,d of %,d episodes (cells: %,d, replicates: %,d, steps: %,d)%n",
                sweep.name(),
                manifest.complete() ? "complete" : "incomplete",
                design.episodesPresent(),
                design.episodesPlanned(),
                design.cells(),
                sweep.replicates(),
                sweep.steps());
        out.println("created      " + stored.path("created_utc").asText() + " by netloom "
                + stored.at("/provenance/netloom").asText());
        PacketNetwork packets = sweep.network().packets();
        if (packets != null) {
            out.println("engine       " + sweep.model() + ", with steps of " + Amount.TIME.text(packets.step()));
        }
        if (sweep.warmupSteps() > 0) {
            out.println("warm-up      " + Words.count(sweep.warmupSteps(), "step"));
        }
        out.println("fingerprint  " + manifest.fingerprint());
        out.println();
        TextTable tables = new TextTable(1, List.of("table", "files", "rows", "bytes"));
        manifest.tables()
                .forEach((name, totals) ->
                        tables.add(List.of(name, count(totals.files()), count(totals.rows()), count(totals.bytes()))));
        tables.print(out);
        out.println();
        if (design.episodesPresent() > 0) {
            printCoverage(manifest, info.sharedWithTrain(), out);
        }
        if (!info.caches().isEmpty()) {
            TextTable caches = new TextTable(3, List.of("cache", "kind", "state", "shards", "rows"));
            info.caches()
                    .forEach(cache -> caches.add(List.of(
                            cache.name(),
                            cache.kind(),
                            cache.complete() ? "complete" : "incomplete",
                            count(cache.shards()),
                            count(cache.rows()))));
            caches.print(out);
            out.println();
        }
        RouterTable.print(info.comparison(), out);
    }

    private static void printCoverage(Manifest manifest, Map<String, List<String>> sharedWithTrain, PrintWriter out) {
        TextTable coverage = new TextTable(2, List.of("factor", "episodes by value"));
        manifest.coverage()
                .forEach((factor, counts) -> coverage.add(List.of(
                        factor,
                        some(counts.entrySet().stream()
                                .map(entry -> entry.getKey() + " (" + count(entry.getValue()) + ")")
                                .toList()))));
        coverage.print(out);
        out.println();
        sharedWithTrain.forEach((split, topologies) -> out.println(split
                + (topologies.isEmpty()
                        ? " shares no graph with train"
                        : " shares graphs with train: " + some(topologies))));
        if (!sharedWithTrain.isEmpty()) {
            out.println();
        }
    }

    static String some(List<?> values) {
        return values.stream().limit(MOST_LISTED).map(Object::toString).collect(Collectors.joining(", "))
                + (values.size() > MOST_LISTED ? " and " + (values.size() - MOST_LISTED) + " more" : "");
    }

    private static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
