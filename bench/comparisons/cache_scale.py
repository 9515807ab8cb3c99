"""A robust cache of each kind, each five times larger than the heap, against the same with a tenth of the rows."""

import json
import shutil
import sys
from collections.abc import Callable

from harness import CPU, WALL, Bench, Comparison, Figures, Limit, Ratio

HEAP_MB = 48
SMALLEST = "smallest cache, in heaps"
COMMON = 'source: {files: "{split}/*.parquet"}, normaliser: robust'
DEFINITION = f"""
caches:
  - {{name: table, kind: table, {COMMON}, objects: {{constituents: [pt, eta, phi]}}}}
  - {{name: tensor, kind: tensor, {COMMON}, objects: {{constituents: [pt, eta, phi]}}}}
  - {{name: graph, kind: graph, {COMMON}, nodes: {{constituents: [pt, eta, phi]}}, shuffle: 0}}
"""


def compare(bench: Bench) -> Comparison:
    jets = bench.size(full=340_000, small=10_000)

    def side(count: int) -> Callable[[], Figures]:
        source = bench.folder()
        bench.run([sys.executable, bench.root / "bench/drivers/jet_tensor.py", "make", source, count])
        (source / "caches.yaml").write_text(DEFINITION, "utf-8")

        def build() -> Figures:
            command = bench.netloom("cache", source, "--config", source / "caches.yaml")
            usage = bench.run(command, {"JAVA_OPTS": f"-Xmx{HEAP_MB}m"})
            described = [json.loads(file.read_text("utf-8")) for file in source.glob("mlready/*/robust/cache.json")]
            smallest = min(sum(cache["files"].values()) for cache in described)
            shutil.rmtree(source / "mlready")
            return {**usage.figures(), SMALLEST: smallest / (HEAP_MB << 20)}

        return build

    return Comparison(
        f"a table, a tensor and shuffled graphs of {jets:,} jets, in a heap of {HEAP_MB} MB",
        {"all": side(jets), "tenth": side(jets // 10)},
        [
            Limit(SMALLEST, "all", at_least=5),
            Ratio(WALL, "all", over="tenth", at_most=12),
            Ratio(CPU, "all", over="tenth", at_most=12),
        ],
    )
