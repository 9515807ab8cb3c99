"""The Gymnasium environment with policies that cost nothing, beside each engine alone on the same episodes."""

import math
import sys
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from harness import Bench, Comparison, Figures, Ratio, Skip, check

from comparisons._model import Model

SPEED = "engine steps a second"
TARGETS = {"no answer": 1 / 3, "same weights": 1 / 3, "new weights": -math.inf}


def compare(bench: Bench) -> Comparison:
    if find_spec("gymnasium") is None:
        raise Skip("gymnasium is not installed. Install the packages of bench/environment.yml.")
    model = Model(bench)
    common = {"size": [20], "steps": 1000, "routers": "[shortest_path]", "splits": "{train: 1, validation: 0, test: 0}"}
    sweeps = {
        "slotted": bench.sweep(**common, replicates=bench.size(full=30, small=1)),
        "packet": bench.packet_sweep(**common, replicates=bench.size(full=40, small=1)),
    }
    variables = {"PYTHONPATH": str(bench.root / "python/src"), "NETLOOM_COMMAND": str(bench.netloom()[0])}
    offered: dict[Path, float] = {}

    def speed(sweep: Path, counts: dict[str, float], seconds: float) -> Figures:
        check(offered.setdefault(sweep, counts["offered"]) == counts["offered"], "the sides played other episodes")
        return {SPEED: counts["steps"] / seconds}

    def alone(sweep: Path) -> Figures:
        [counts] = model.time(sweep, warm_up=sweep)
        return speed(sweep, counts, counts["cpu"])

    def stepped(sweep: Path, action: str) -> Figures:
        counts = bench.run([sys.executable, bench.root / "bench/drivers/env_steps.py", sweep, action], variables).json()
        return speed(sweep, counts, counts["wall"])

    sides: dict[str, Callable[[], Figures]] = {}
    for engine, sweep in sweeps.items():
        sides[engine] = partial(alone, sweep)
        sides |= {f"{engine}, {action}": partial(stepped, sweep, action) for action in TARGETS}
    return Comparison(
        "bench.yaml and packets.yaml on 20 nodes, with episodes of 1,000 steps and a decision at every tenth",
        sides,
        [
            Ratio(SPEED, f"{engine}, {action}", over=engine, at_least=target)
            for engine in sweeps
            for action, target in TARGETS.items()
        ],
    )
