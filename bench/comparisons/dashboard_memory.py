"""The live heap of `netloom serve` while a run streams to browsers that have stopped reading."""

import re
import time
from contextlib import ExitStack

from harness import Bench, Comparison, Figures, Limit
from harness.watching import WatchedRun

GROWTH = "largest later heap over the first"
BROWSERS = 4


def compare(bench: Bench) -> Comparison:
    looks = bench.size(full=7, small=2)
    sweep = bench.sweep(replicates=1, steps=5000, size=[1000], topology=["waxman"], routers=["ecmp"])

    def serve() -> Figures:
        run = WatchedRun(bench, sweep, "--simulators", 1, "--pace", 200)
        server = bench.start(bench.netloom("serve", run.out, "--bootstrap", run.bootstrap, "--port", 0))
        port = server.port()
        heaps = []
        with ExitStack() as browsers:
            for _ in range(BROWSERS):
                browsers.enter_context(run.stalled_browser(port))
            for _ in range(looks):
                time.sleep(8)
                histogram = bench.run([bench.jdk("jcmd"), server.pid, "GC.class_histogram"]).stdout
                heaps.append(int(re.findall(r"Total +\d+ +(\d+)", histogram)[0]) / 1e6)
        server.stop()
        run.child.stop()
        return {"first heap, MB": heaps[0], "last heap, MB": heaps[-1], GROWTH: max(heaps[1:]) / heaps[0]}

    workload = f"{BROWSERS} stalled browsers on an episode of 1,000 nodes, {looks} looks 8 s apart"
    return Comparison(workload, {"serve": serve}, [Limit(GROWTH, "serve", at_most=1.25)])
