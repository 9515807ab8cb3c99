package io.netloom.mlready.definition;

import io.netloom.model.catalogue.RouterTraits;
import io.netloom.model.table.TableNames;
import io.netloom.sweep.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Says where the paths that a cache stores, each flow's preferred one at step 0, are not all that its packets take. */
public final class PathWarning {
    private PathWarning() {}

    /** The definition must be of a dataset. */
    public static Optional<String> of(Definition definition) {
        var origin = definition.context().dataset(definition.node());
        if (!origin.table().is(TableNames.ROUTER_SUMMARY)
                || !definition.rehearse().contains(TableNames.FLOW_PATHS)) {
            return Optional.empty();
        }
        var plan = origin.sweep().plan();
        var selection = definition.selection();
        var routers = plan.outline(0).routers().stream()
                .filter(router -> selection.admits("router", router.name()))
                .toList();
        var adapting = names(routers, router -> !router.hasFixedRoutes());
        var splitting = names(routers, RouterTraits::usesSeveralPaths);
        var failing = dynamics(plan, selection, true);
        var causes = new ArrayList<String>();
        addCause(causes, "paths change with the load under ", adapting);
        addCause(causes, "a flow takes several paths under ", splitting);
        addCause(causes, "failures can change paths at the dynamics_level ", failing);
        if (causes.isEmpty()) {
            return Optional.empty();
        }
        var steady = names(routers, router -> router.hasFixedRoutes() && !router.usesSeveralPaths());
        var calm = dynamics(plan, selection, false).stream()
                .filter(level -> !failing.contains(level))
                .toList();
        var filters = new ArrayList<String>();
        if (steady.size() < routers.size()) {
            filters.add("router: " + steady);
        }
        if (!failing.isEmpty()) {
            filters.add("dynamics_level: " + calm);
        }
        return Optional.of("it stores only each flow's preferred path at step 0, but " + String.join("; ", causes)
                + (steady.isEmpty() || calm.isEmpty()
                        ? ". For exact paths, sweep a router with one fixed path, with no failures"
                        : ". For exact paths, add `where: {" + String.join(", ", filters)
                                + "}` to its definition, which `netloom plan` prints"));
    }

    private static void addCause(List<String> causes, String cause, List<String> where) {
        if (!where.isEmpty()) {
            causes.add(cause + String.join(", ", where));
        }
    }

    private static List<String> names(List<RouterTraits> routers, Predicate<RouterTraits> which) {
        return routers.stream().filter(which).map(RouterTraits::name).toList();
    }

    /** The dynamics levels of the selected cells that have events, or of those that have none. */
    private static List<String> dynamics(Plan plan, SampleSelection selection, boolean withEvents) {
        return IntStream.range(0, plan.cells())
                .filter(cell -> selection.admits(plan.cell(cell))
                        && (plan.outline(cell).size().events() > 0) == withEvents)
                .mapToObj(cell -> plan.cell(cell).dynamics().name())
                .distinct()
                .toList();
    }
}
