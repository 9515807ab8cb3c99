"""What a tap and a browser that have stopped reading cost an unpaced run.

The clock runs from the first commit after a third of the shards to the last, so starting the tap's JVM is not counted.
"""

from contextlib import ExitStack
from functools import partial

from harness import Bench, Comparison, Figures, Ratio, check
from harness.watching import WatchedRun

SECONDS = "seconds for the last two thirds"


def compare(bench: Bench) -> Comparison:
    replicates = bench.size(full=12, small=4)
    sweep = bench.sweep(replicates=replicates, size=[32], episodes_per_shard=4)
    shards = 6 * replicates

    def timed(stalled: bool) -> Figures:
        run = WatchedRun(bench, sweep)
        with ExitStack() as watchers:
            if stalled:
                pipe = watchers.enter_context(run.tap())
                watchers.enter_context(run.stalled_browser(run.port))
                check(pipe.readline().startswith(b"{"), "the tap printed nothing")
            usage = run.child.wait()
        commits = sorted(commit.stat().st_mtime for commit in run.out.glob("data/_commits/part-*.json"))
        check(len(commits) == shards, f"{len(commits)} shards of {shards} were committed")
        return {SECONDS: commits[-1] - commits[shards // 3], **usage.figures()}

    sides = {"alone": partial(timed, stalled=False), "stalled": partial(timed, stalled=True)}
    target = Ratio(SECONDS, "stalled", over="alone", at_most=1.05)
    return Comparison(f"an unpaced run of {4 * shards} episodes of 32 nodes", sides, [target])
