"""The engine's memory does not grow with the transfers that have finished. Its heap could hold no list of them."""

from harness import MEMORY, Bench, Comparison, Figures, Ratio, check

HEAP = "-Xmx32m"


def compare(bench: Bench) -> Comparison:
    steps = bench.size(full=500, small=10)
    alone = bench.driver("CountTransfers.java", options=[f"@{bench.root / 'dist/conf/jvm.options'}", HEAP])

    def run(times: int) -> Figures:
        usage = bench.run([*alone, bench.tcp_sweep("short-transfers", steps=times * steps)])
        counts = usage.json()
        check(counts["finished"] > 0.99 * counts["transfers"], f"too few transfers finished: {counts}")
        return {"transfers": counts["transfers"], **usage.figures()}

    return Comparison(
        f"one episode of short transfers, of {steps} or {10 * steps} ms, with {HEAP}",
        {"once": lambda: run(1), "ten times": lambda: run(10)},
        [Ratio("transfers", "ten times", over="once"), Ratio(MEMORY, "ten times", over="once", at_most=1.2)],
    )
