"""Time grows in step with the episodes, and memory does not grow."""

import shutil

from harness import CPU, MEMORY, WALL, Bench, Comparison, Figures, Ratio, check

from comparisons._runs import finished_manifest

CELLS = 48


def compare(bench: Bench) -> Comparison:
    steps, replicates = bench.size(full=(300, 1), small=(5, 1))

    def run(times: int) -> Figures:
        sweep = bench.sweep(steps=steps, replicates=times * replicates)
        out = bench.folder() / "out"
        usage = bench.run(bench.netloom("run", sweep, "--out", out))
        made = finished_manifest(out)["tables"]["episodes"]["rows"]
        check(made == times * replicates * CELLS, f"the run made {made} episodes")
        shutil.rmtree(out)
        return usage.figures()

    return Comparison(
        f"bench.yaml with {steps} steps, and {replicates * CELLS} or {10 * replicates * CELLS} episodes",
        {"once": lambda: run(1), "ten times": lambda: run(10)},
        [
            Ratio(WALL, "ten times", over="once", at_most=11),
            Ratio(CPU, "ten times", over="once"),
            Ratio(MEMORY, "ten times", over="once", at_most=1.2),
        ],
    )
