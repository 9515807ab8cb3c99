"""From a simulator's sending of a paced step to the moment when its line is read from the pipe of `netloom tap`."""

import json
import statistics
import time

from harness import Bench, Comparison, Figures, Limit, check
from harness.watching import WatchedRun

P99 = "99th percentile, ms"


def compare(bench: Bench) -> Comparison:
    steps = bench.size(full=2000, small=200)
    sweep = bench.sweep(replicates=1, steps=100, size=[128], episodes_per_shard=2)

    def tap() -> Figures:
        run = WatchedRun(bench, sweep, "--simulators", 2, "--pace", 50)
        with run.tap("--limit", steps) as pipe:
            delays = [1000 * time.time() - json.loads(line)["sent_millis"] for line in pipe]
        run.child.stop()
        check(len(delays) == steps, f"the tap printed {len(delays)} steps of {steps}")
        return {"median, ms": statistics.median(delays), P99: statistics.quantiles(delays, n=100)[98]}

    workload = f"a new tap's first {steps} steps; 128 nodes, 2 simulators at 50 steps a second, shards committing"
    return Comparison(workload, {"tap": tap}, [Limit(P99, "tap", at_most=250)])
