"""netloom's TCP beside ns-3's, which is given the same links, paths, settings and transfers.

Each side's time is that of its whole process, for all cases together. Two more sides have no target: the engine's
thread alone in a warm JVM, and ns-3 with SACK on the dumbbells, since without it ns-3 sends much that was never lost.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median, quantiles
from typing import Any

from harness import Bench, Comparison, Figures, Limit, Ratio, check
from harness.process import Usage

from comparisons._model import HOPS, Model
from comparisons._ns3 import build_peer

TRANSPORTS = ("newreno", "cubic", "dctcp")
GOODPUT, QUEUE, MEDIAN, P99 = "goodput in Mbit/s", "mean queue", "median slowdown", "p99 slowdown"


@dataclass(frozen=True)
class Case:
    """An episode. On a dumbbell it has the seconds for which its endless transfers run."""

    network: str
    transport: str
    seconds: float | None = None

    def named(self, figure: str) -> str:
        return f"{self.network}, {self.transport}: {figure}"

    def figures(self, result: dict[str, Any]) -> Figures:
        if self.seconds is None:
            own = {MEDIAN: median(result["slowdowns"]), P99: quantiles(result["slowdowns"], n=100)[98]}
        else:
            own = {GOODPUT: 8e-6 * result["delivered_bytes"] / self.seconds, QUEUE: result["queue"]}
        counts = {name: result[name] for name in ("transfers", "dropped", "retransmissions")}
        return {self.named(name): value for name, value in (own | counts).items()}

    def targets(self) -> list[Ratio]:
        allowed = {MEDIAN: 0.1, P99: 0.25} if self.seconds is None else {GOODPUT: 0.05}
        if self.seconds is not None and self.transport == "dctcp":
            allowed[QUEUE] = 0.2
        return [
            Ratio(self.named(figure), "netloom", over="ns-3", at_least=1 - share, at_most=1 + share)
            for figure, share in allowed.items()
        ]


def figures_of(cases: Sequence[Case], usage: Usage) -> dict[str, float]:
    results = [json.loads(line) for line in usage.stdout.splitlines()]
    for case, result in zip(cases, results, strict=True):
        late = result.get("late", 0)
        check(late <= 0.001 * result["transfers"], case.named(f"{late} transfers had to wait for ns-3's handshake"))
    by_case = [case.figures(result) for case, result in zip(cases, results, strict=True)]
    hops = sum(result["hops"] for result in results)
    return {name: value for figures in by_case for name, value in figures.items()} | {
        "hops": hops,
        HOPS: hops / usage.cpu,
        **usage.figures(),
    }


def compare(bench: Bench) -> Comparison:
    near, far, racks = bench.size(full=(3000, 30_000, 600), small=(100, 1000, 12))
    sweeps = [
        bench.tcp_sweep("near", steps=near),
        bench.tcp_sweep("far", steps=far),
        bench.tcp_sweep("leaf-spine", steps=racks),
        bench.tcp_sweep("lossless", steps=racks // 4),
    ]
    dumbbells = [
        Case(name, transport, steps / 1000)
        for name, steps in (("near", near), ("far", far))
        for transport in TRANSPORTS
    ]
    cases = [*dumbbells, *(Case("leaf-spine", transport) for transport in TRANSPORTS), Case("lossless", "newreno")]
    peer, folder = build_peer(bench, "ns3_tcp"), bench.folder()
    bench.run([*bench.driver("TransferExport.java"), folder, *sweeps])
    episodes = sorted(folder.iterdir())
    alone = bench.driver("TransfersAlone.java", options=[f"@{bench.root / 'dist/conf/jvm.options'}"])
    model = Model(bench)
    ours: dict[str, float] = {}

    def netloom() -> Figures:
        ours.update(figures_of(cases, bench.run([*alone, *sweeps])))
        return dict(ours)

    def warm() -> Figures:
        results = model.time(*sweeps, warm_up=sweeps[2])
        check(sum(result["hops"] for result in results) == ours["hops"], "the warm engine made other hops")
        return {HOPS: ours["hops"] / sum(result["cpu"] for result in results)}

    def ns3() -> Figures:
        theirs = figures_of(cases, bench.run([peer, "false", *episodes]))
        for count in (case.named("transfers") for case in cases):
            check(theirs[count] == ours[count], f"{count}: ns-3 had {theirs[count]}, not {ours[count]}")
        return theirs

    def ns3_with_sack() -> Figures:
        return figures_of(dumbbells, bench.run([peer, "true", *episodes[: len(dumbbells)]]))

    targets: list[Ratio | Limit] = [target for case in cases for target in case.targets()]
    return Comparison(
        "sweeps/tcp: endless transfers on two dumbbells, and heavy-tailed ones on a leaf-spine at half load",
        {"netloom": netloom, "netloom, warm": warm, "ns-3": ns3, "ns-3 with SACK": ns3_with_sack},
        [
            *targets,
            *(Ratio(case.named(GOODPUT), "netloom", over="ns-3 with SACK") for case in dumbbells),
            Ratio(HOPS, "netloom", over="ns-3", at_least=60),
            Ratio(HOPS, "netloom, warm", over="ns-3"),
        ],
    )
