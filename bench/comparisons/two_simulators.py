"""Simulators scale by starting more of them."""

import itertools
import os

from harness import WALL, Bench, Comparison, Figures, Ratio, check

from comparisons._runs import finished_manifest
from comparisons._stack import Stack


def compare(bench: Bench) -> Comparison:
    stack = Stack(bench)
    stack.service("sink")
    names = (f"run{number}" for number in itertools.count())
    fingerprints: dict[int, str] = {}
    replicates = bench.size(full=48, small=4)

    def submit(episodes: int) -> Figures:
        name = next(names)
        sweep = bench.folder() / f"{name}.yaml"
        sweep.write_text(
            f"steps: 500\nreplicates: {episodes}\nepisodes_per_shard: 4\nrouters: [potential]\n"
            "telemetry: {tracked_flows: 1, field_stride: 500}\n"
            "design: {topology: waxman, size: 1024, load_level: heavy, dynamics_level: severe}\n",
            "utf-8",
        )
        usage = bench.run(bench.netloom("submit", sweep, "--wait", "--bootstrap", stack.bootstrap))
        fingerprint = finished_manifest(stack.out / name)["fingerprint"]
        check(fingerprints.setdefault(episodes, fingerprint) == fingerprint, "one sweep gave two datasets")
        return {WALL: usage.wall}

    def run(simulators: int) -> Figures:
        workers = [stack.service("simulator", NETLOOM_SIMULATORS="1") for _ in range(simulators)]
        # Untimed, while the new processes start and compile the model: a service is long-lived.
        submit(bench.size(full=4, small=1) * simulators)
        figures = submit(replicates)
        for worker in workers:
            worker.stop()
        return figures

    return Comparison(
        f"{replicates} episodes of the potential router on 1,024 nodes; all processes share {os.cpu_count()} cores",
        {"one": lambda: run(1), "two": lambda: run(2)},
        [Ratio(WALL, "one", over="two", at_least=1.7)],
    )
