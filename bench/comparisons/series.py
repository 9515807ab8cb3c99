"""Planning a long series of demand matrices, beside NumPy reading its file, and running it in a small heap."""

import json
import sys

import numpy as np
from harness import CPU, Bench, Comparison, Figures, Ratio, check

NODES = 12
SMALL_HEAP = {"JAVA_OPTS": "-Xmx512m"}
SWEEP = """
steps: 400
replicates: 20
routers: [shortest_path, spray]
design: {topology: ring, load_level: light}
levels: {topology: {ring: {file: ring.txt, demands: series.txt, steps_per_matrix: 2}}}
"""


def compare(bench: Bench) -> Comparison:
    matrices = bench.size(full=50_000, small=5_000)
    folder = bench.folder()
    (folder / "ring.txt").write_text("".join(f"{node} {(node + 1) % NODES}\n" for node in range(NODES)))
    series = folder / "series.txt"
    np.savetxt(series, np.random.default_rng(0).lognormal(14, 1, (matrices, NODES * NODES)), fmt="%.7e")
    sweep = folder / "series.yaml"
    sweep.write_text(SWEEP)

    def plan() -> Figures:
        usage = bench.run(bench.netloom("plan", "--json", sweep), SMALL_HEAP)
        check(json.loads(usage.stdout)["rows"]["demands"] == 20 * 200 * NODES * (NODES - 1), "the plan lacks flows")
        return usage.figures()

    def run() -> Figures:
        out = bench.folder()
        usage = bench.run(bench.netloom("run", sweep, "--out", out), SMALL_HEAP)
        check(json.loads((out / "data/manifest.json").read_text())["complete"], "the dataset is incomplete")
        return usage.figures()

    def numpy() -> Figures:
        usage = bench.run([sys.executable, "-c", "import sys, numpy; print(len(numpy.loadtxt(sys.argv[1])))", series])
        check(int(usage.stdout) == matrices, "NumPy read another number of matrices")
        return usage.figures()

    sides = {"plan": plan, "numpy.loadtxt": numpy, "run": run}
    return Comparison(f"{matrices:,} matrices of {NODES} nodes", sides, [Ratio(CPU, "plan", over="numpy.loadtxt")])
