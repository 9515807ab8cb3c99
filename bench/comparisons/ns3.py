"""The model beside ns-3, which sends the same packets as UDP over the same graphs and paths.

ns-3 models more: continuous time, headers, an IP stack and a queue for each link. Its time is that of its event loop
alone, and ours includes drawing the graph and arrivals and making all telemetry. Debian builds ns-3 with its log
statements compiled in, though they stay off; a build with the optimized profile would be faster.
"""

from pathlib import Path

from harness import Bench, Comparison, Figures, Ratio, Skip, check

from comparisons._model import HOPS, Model

LIBRARIES = ("core", "network", "internet", "point-to-point")


def compare(bench: Bench) -> Comparison:
    peer = build_peer(bench)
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


def build_peer(bench: Bench) -> Path:
    remedy = "Install Debian's g++ and libns3-dev."
    compiler, program = bench.require("g++", remedy), bench.folder() / "ns3_udp"
    if not Path("/usr/include/ns3/core-module.h").exists():
        raise Skip(f"ns-3's headers are missing. {remedy}")
    source = bench.root / "bench/drivers/ns3_udp.cc"
    bench.run([compiler, "-std=c++17", "-O3", source, "-o", program, *(f"-lns3-{name}" for name in LIBRARIES)])
    return program
