"""The jets tensor, by `netloom cache` and by a vectorised pyarrow and NumPy script."""

import shutil
import sys

from harness import CPU, MEMORY, WALL, Bench, Comparison, Figures, Ratio


def compare(bench: Bench) -> Comparison:
    jets = bench.size(full=3_000_000, small=10_000)
    source, ours, theirs = bench.folder(), bench.folder(), bench.folder()
    script = [sys.executable, str(bench.root / "bench/drivers/jet_tensor.py")]
    bench.run([*script, "make", source, jets])
    shutil.copyfile(bench.root / "bench/drivers/jets.yaml", source / "caches.yaml")

    def netloom() -> Figures:
        shutil.rmtree(ours / "mlready", ignore_errors=True)
        return bench.run(bench.netloom("cache", source, "--config", source / "caches.yaml", "--out", ours)).figures()

    def numpy() -> Figures:
        usage = bench.run([*script, "build", source, theirs])
        if (ours / "mlready").exists():
            bench.run([*script, "same", ours / "mlready/jets/scale/nconst_32", theirs])
        return usage.figures()

    return Comparison(
        f"the top 32 of up to 150 constituents of {jets:,} jets",
        {"netloom": netloom, "numpy": numpy},
        [
            Ratio(CPU, "netloom", over="numpy", at_most=1),
            Ratio(WALL, "netloom", over="numpy"),
            Ratio(MEMORY, "netloom", over="numpy"),
        ],
    )
