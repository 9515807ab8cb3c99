package io.netloom.dataset.compare;

import io.netloom.schemas.BadInput;
import io.netloom.sweep.Cell;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.document.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What differences are taken from: a router, or with a {@code factor}, a level of that paired factor. */
record Baseline(String name, @Nullable String factor) {
    /** A level may be written {@code factor=level}, and must be where a router or another factor has its name. */
    static Baseline named(String given, Sweep sweep) {
        Plan plan = sweep.plan();
        Optional<String> router = sweep.routers().stream()
                .filter(name -> Words.fold(name).equals(Words.fold(given)))
                .findFirst();
        if (router.isPresent()) {
            return new Baseline(router.get(), null);
        }
        List<Baseline> levels = Cell.FACTORS.stream()
                .flatMap(factor -> levelsOf(factor, plan).stream().map(level -> new Baseline(level, factor)))
                .toList();
        Predicate<Baseline> isPaired = level -> plan.paired().contains(level.factor);
        List<Baseline> found =
                levels.stream().filter(level -> level.isWritten(given)).toList();
        List<Baseline> paired = found.stream().filter(isPaired).toList();
        if (paired.size() == 1) {
            return paired.get(0);
        }
        if (paired.size() > 1) {
            throw new BadInput(Words.quote(given) + " is a level of both paired factors. Write "
                    + paired.get(0).qualified() + " or " + paired.get(1).qualified());
        }
        if (!found.isEmpty()) {
            throw new BadInput(Words.quote(given) + " is a level of " + found.get(0).factor
                    + ", which the sweep does not list in `paired`, so its episodes have no twins. Name a router: "
                    + String.join(", ", sweep.routers()));
        }
        List<String> valid = Stream.concat(
                        sweep.routers().stream(),
                        levels.stream().filter(isPaired).map(Baseline::name))
                .toList();
        throw new BadInput("this dataset has no router " + (plan.paired().isEmpty() ? "" : "or paired level ")
                + Words.quote(given) + ". " + Words.suggest(given, valid));
    }

    /** By paired factor, in the sweep's order. */
    static Map<String, List<String>> pairedLevels(Plan plan) {
        Map<String, List<String>> levels = new LinkedHashMap<>();
        plan.paired().forEach(factor -> levels.put(factor, levelsOf(factor, plan)));
        return levels;
    }

    private static List<String> levelsOf(String factor, Plan plan) {
        return IntStream.range(0, plan.cells())
                .mapToObj(cell -> plan.cell(cell).value(factor))
                .distinct()
                .toList();
    }

    private boolean isWritten(String text) {
        return Stream.of(name, qualified()).map(Words::fold).anyMatch(Words.fold(text)::equals);
    }

    private String qualified() {
        return factor + "=" + name;
    }
}
