"""The packet engine beside ns-3, which is given the same links, paths and packets.

Each side's time is that of its whole process. Ours includes starting Java, compiling, reading the sweep, drawing the
arrivals and making every step's telemetry. ns-3 reads its arrivals from a file and keeps only the flows' sums. Two
more sides have no target: the engine's thread alone in a warm JVM, and the same sweep through `netloom run`, with a broker,
a sink and Parquet files.
"""

from statistics import fmean
from typing import Any

import pyarrow.parquet as pq
from harness import Bench, Comparison, Figures, Limit, Ratio, check

from comparisons._model import HOPS, Model
from comparisons._ns3 import build_peer

WORST = "% difference in mean delay, worst flow"


def compare(bench: Bench) -> Comparison:
    peer, episodes = build_peer(bench, "ns3_replay"), bench.folder()
    steps = bench.size(full=20_000, small=1000)
    sweep = bench.packet_sweep(steps=steps)
    logged = bench.packet_sweep(steps=steps, telemetry="{paths: true}")
    bench.run([*bench.driver("PacketExport.java"), logged, episodes])
    alone = bench.driver("PacketsAlone.java", options=[f"@{bench.root / 'dist/conf/jvm.options'}"])
    model = Model(bench)
    ours: dict[str, Any] = {}

    def engine() -> Figures:
        usage = bench.run([*alone, sweep])
        ours.update(usage.json())
        return {HOPS: ours["hops"] / usage.cpu, "hops": ours["hops"], "drops": ours["dropped"], **usage.figures()}

    def ns3() -> Figures:
        usage = bench.run([peer, *sorted(episodes.iterdir())])
        theirs = usage.json()
        check(theirs["offered"] == ours["offered"], f"ns-3 offered {theirs['offered']}, not {ours['offered']}")
        gaps = [100 * abs(mine / other - 1) for mine, other in zip(ours["delays"], theirs["delays"], strict=True)]
        return {
            HOPS: theirs["hops"] / usage.cpu,
            "hops": theirs["hops"],
            "drops": theirs["dropped"],
            **usage.figures(),
            "% difference in mean delay, mean of the flows": fmean(gaps),
            WORST: max(gaps),
        }

    def warm() -> Figures:
        [result] = model.time(sweep, warm_up=bench.packet_sweep(steps=steps // 4))
        check(result["hops"] == ours["hops"], f"the warm engine made {result['hops']} hops, not {ours['hops']}")
        return {HOPS: result["hops"] / result["cpu"]}

    def pipeline() -> Figures:
        out = bench.folder() / "run"
        usage = bench.run(bench.netloom("run", sweep, "--out", out))
        hops = pq.read_table(out / "data/link_summary")["sent"].to_numpy().sum()
        check(hops == ours["hops"], f"the dataset has {hops} hops, not {ours['hops']}")
        return {HOPS: hops / usage.cpu, **usage.figures()}

    return Comparison(
        f"packets.yaml: three graphs of 32 nodes with on-off flows and fifo ports, {steps / 1000:g} s each",
        {"engine": engine, "ns-3": ns3, "engine, warm": warm, "netloom run": pipeline},
        [
            Limit(WORST, "ns-3", at_most=2),
            Ratio(HOPS, "engine", over="ns-3", at_least=100),
            Ratio(HOPS, "engine, warm", over="ns-3"),
            Ratio(HOPS, "netloom run", over="ns-3"),
        ],
    )
