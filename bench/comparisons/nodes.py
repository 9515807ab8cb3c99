"""Each router's time per step as the graph grows, with and without events."""

from functools import partial
from pathlib import Path

from harness import Bench, Comparison, Figures

from comparisons._model import ROUTERS, Model

WARM_UP = 150


def replicates(size: int) -> int:
    return max(1, 2048 // size)


def compare(bench: Bench) -> Comparison:
    model, steps = Model(bench), bench.size(full=300, small=100)
    sizes: list[int] = bench.size(full=[32, 128, 512, 1024, 4096], small=[32, 128, 512])
    cases = [(dynamics, size) for dynamics in ("static", "moderate") for size in sizes]

    def sweep(router: str, dynamics: str, size: int, episodes: int) -> Path:
        return bench.sweep(
            routers=f"[{router}]",
            topology="[barabasi_albert]",
            size=[size],
            traffic_profile="[bursty]",
            load_level="[moderate]",
            dynamics_level=f"[{dynamics}]",
            replicates=episodes,
            steps=steps,
        )

    def measure(router: str) -> Figures:
        sweeps = [sweep(router, dynamics, size, replicates(size)) for dynamics, size in cases]
        results = model.time(*sweeps, warm_up=sweep(router, "moderate", 64, WARM_UP))
        figures = {}
        for (dynamics, size), result in zip(cases, results, strict=True):
            stepping = result["cpu"] - result["set_up"]
            figures[f"microseconds a step, {dynamics}, {size} nodes"] = 1e6 * stepping / result["steps"]
            if dynamics == "moderate":
                figures[f"milliseconds of set-up, {size} nodes"] = 1e3 * result["set_up"] / replicates(size)
        return figures

    return Comparison(
        f"barabasi_albert, bursty, moderate load, {steps} steps",
        {router: partial(measure, router) for router in ROUTERS},
    )
