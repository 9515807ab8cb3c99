"""The model beside ns-3, which sends the same packets as UDP over the same graphs and paths.

ns-3 models more: continuous time, headers, an IP stack and a queue for each link. Its time is that of its event loop
alone, and ours includes drawing the graph and arrivals and making all telemetry. Debian builds ns-3 with its log
statements compiled in, though they stay off; a build with the optimized profile would be faster.
"""

from harness import Bench, Comparison, Figures, Ratio, check

from comparisons._model import HOPS, Model
from comparisons._ns3 import build_peer


def compare(bench: Bench) -> Comparison:
    peer = build_peer(bench, "ns3_udp")
    cells = {
        "routers": "[shortest_path]",
        "traffic_profile": "[bursty]",
        "load_level": "[moderate]",
        "dynamics_level": "[static]",
        "replicates": 1,
        "steps": bench.size(full=1000, small=200),
    }
    sweep, episodes = bench.sweep(**cells), bench.folder()
    logged = bench.sweep(**cells, telemetry="{tracked_flows: all, paths: true}")
    bench.run([*bench.driver("ModelExport.java"), logged, episodes])
    model, warm_up = Model(bench), bench.sweep(routers="[shortest_path]", replicates=2)
    counts: dict[str, float] = {}

    def ours() -> Figures:
        passes = model.time(*[sweep] * 10, warm_up=warm_up)
        counts.update(passes[0])
        return {HOPS: sum(one["hops"] for one in passes) / sum(one["cpu"] for one in passes)}

    def theirs() -> Figures:
        result = bench.run([peer, *sorted(episodes.iterdir())]).json()
        check(result["offered"] == counts["offered"], f"ns-3 offered other packets: {result}, not {counts}")
        for count in ("delivered", "hops"):
            check(abs(result[count] / counts[count] - 1) < 0.05, f"{count} differs by over 5%: {result}, {counts}")
        return {HOPS: result["hops"] / result["cpu"]}

    return Comparison(
        "bench.yaml's six graphs under shortest_path, bursty, moderate and static. ns-3 models more than netloom",
        {"netloom": ours, "ns-3": theirs},
        [Ratio(HOPS, "netloom", over="ns-3", at_least=200)],
    )
