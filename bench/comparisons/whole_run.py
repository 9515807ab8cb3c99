"""What Kafka, Avro, Parquet and the commits add to the cost of the model."""

import shutil

import pyarrow.parquet as pq
from harness import CPU, Bench, Comparison, Figures, Ratio, check

from comparisons._runs import finished_manifest


def compare(bench: Bench) -> Comparison:
    sweep = bench.sweep(steps=50, replicates=1) if bench.small else bench.sweep()
    # The same JVM options on both sides, so that the ratio is not one of two collectors.
    model = bench.driver("ModelAlone.java", options=[f"@{bench.root / 'dist/conf/jvm.options'}"])
    totals: set[tuple[int, int]] = set()

    def agree(steps: int, delivered: int) -> None:
        totals.add((steps, delivered))
        check(len(totals) == 1, f"the sides differ in step events and packets delivered: {totals}")

    def pipeline() -> Figures:
        out = bench.folder() / "out"
        usage = bench.run(bench.netloom("run", sweep, "--out", out))
        delivered = pq.read_table(out / "data/router_summary")["delivered"].to_pylist()
        agree(finished_manifest(out)["tables"]["network_telemetry"]["rows"], sum(delivered))
        shutil.rmtree(out)
        return usage.figures()

    def alone() -> Figures:
        usage = bench.run([*model, sweep])
        agree(usage.json()["steps"], usage.json()["delivered"])
        return usage.figures()

    return Comparison(
        bench.size("bench.yaml", "bench.yaml with 1 replicate of 50 steps"),
        {"netloom run": pipeline, "model alone": alone},
        [Ratio(CPU, "netloom run", over="model alone", at_most=2)],
    )
