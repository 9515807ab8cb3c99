"""Each scheduler alone on the same packets, with three classes, beside fifo."""

from functools import partial

from harness import Bench, Comparison, Figures, Ratio, check

from comparisons._model import HOP_TIME, Model

PORTS = {
    "fifo": "",
    "priority": "",
    "virtual_clock": ", weights: [60, 30, 10]",
    "wfq": ", weights: [60, 30, 10]",
    "drr": ", weights: [60, 30, 10]",
}


def compare(bench: Bench) -> Comparison:
    model, steps = Model(bench), bench.size(full=20_000, small=1000)
    offered: set[int] = set()

    def measure(scheduler: str) -> Figures:
        ports = f"[{{scheduler: {scheduler}, buffer: 64 packets{PORTS[scheduler]}}}]"
        sweep = bench.packet_sweep(ports=ports, steps=steps)
        [result] = model.time(sweep, warm_up=bench.packet_sweep(ports=ports, steps=steps // 4))
        offered.add(result["offered"])
        check(len(offered) == 1, f"{scheduler} was offered other packets than the schedulers before it")
        return {HOP_TIME: 1e9 * result["cpu"] / result["hops"]}

    return Comparison(
        f"packets.yaml with {steps} steps",
        {scheduler: partial(measure, scheduler) for scheduler in PORTS},
        [Ratio(HOP_TIME, scheduler, over="fifo") for scheduler in list(PORTS)[1:]],
    )
