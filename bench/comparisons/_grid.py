"""A sweep with almost nothing to simulate, so that its time is the pipeline's own."""

from pathlib import Path

from harness import Bench

NAME = "grid"


def grid_sweep(bench: Bench, **keys: int | str) -> Path:
    lines = [f"name: {NAME}", "routers: [ecmp]", "design: {topology: grid, size: 9}"]
    path = bench.folder() / "sweep.yaml"
    path.write_text("\n".join([*lines, *(f"{key}: {value}" for key, value in keys.items()), ""]), "utf-8")
    return path
