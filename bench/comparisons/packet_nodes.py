"""The packet engine as the graph grows, with its own event queue and with two others in its place.

A queue in drivers/queues has the name of the engine's, and comes before it on the class path.
"""

from functools import partial

from harness import Bench, Comparison, Figures, Ratio, check

from comparisons._model import HOP_TIME, Model

QUEUES = {
    "tournament tree": [],
    "binary heap": ["queues/heap/EventQueue.java"],
    "calendar": ["queues/calendar/EventQueue.java"],
}


def compare(bench: Bench) -> Comparison:
    sizes: list[int] = bench.size(full=[14, 50, 200, 1000], small=[14, 50])
    steps = bench.size(full=10_000, small=500)
    sweeps = [
        bench.packet_sweep(topology="[barabasi_albert]", size=[size], steps=steps, replicates=max(1, 200 // size))
        for size in sizes
    ]
    hops: set[tuple[int, ...]] = set()

    def measure(model: Model) -> Figures:
        results = model.time(*sweeps, warm_up=bench.packet_sweep(steps=steps // 2))
        hops.add(tuple(result["hops"] for result in results))
        check(len(hops) == 1, "two event queues gave different numbers of hops")
        figures = {}
        for size, result in zip(sizes, results, strict=True):
            figures[f"{HOP_TIME}, {size} nodes"] = 1e9 * result["cpu"] / result["hops"]
            figures[f"hops a step, {size} nodes"] = result["hops"] / result["steps"]
        return figures

    return Comparison(
        f"packets.yaml on barabasi_albert, {steps} steps",
        {name: partial(measure, Model(bench, *sources)) for name, sources in QUEUES.items()},
        [
            Ratio(f"{HOP_TIME}, {size} nodes", name, over="tournament tree")
            for name in list(QUEUES)[1:]
            for size in sizes
        ],
    )
