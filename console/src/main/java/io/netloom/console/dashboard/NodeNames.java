package io.netloom.console.dashboard;

import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.sweep.Sweep;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What to call an episode's nodes. A file's nodes keep its names, repeated or not. Any other has its number in the
 * dataset, after its kind if it has one: {@code 7}, {@code spine 9}, {@code host 14}.
 */
final class NodeNames {
    private static final int ENDPOINT = 0;

    /** The kinds of switch in the generators that have layers, by {@code node_role}. */
    private static final Map<String, List<String>> KINDS = Map.of(
            "leaf_spine", List.of("leaf ", "", "spine ", "leaf "),
            "fat_tree", List.of("edge ", "agg ", "core ", "edge "));

    private NodeNames() {}

    static List<String> of(Sweep sweep, EpisodeSpec episode, short[] roles) {
        String topology = episode.topology().name();
        List<String> given = sweep.spec().topologies().stream()
                .filter(file -> file.level().equals(topology))
                .findFirst()
                .map(file -> file.nodeNames())
                .orElse(List.of());
        List<String> kinds = episode.topology().graph() == null ? KINDS.get(topology) : null;
        boolean hasHosts = episode.hosts().isPresent();
        return IntStream.range(0, roles.length)
                .mapToObj(node -> {
                    if (node < given.size()) {
                        return given.get(node);
                    }
                    if (hasHosts && roles[node] == ENDPOINT) {
                        return "host " + node;
                    }
                    return (kinds == null ? "" : kinds.get(roles[node])) + node;
                })
                .toList();
    }
}
