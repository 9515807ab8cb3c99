"""Each router alone on the same episodes, beside shortest_path."""

from functools import partial

from harness import Bench, Comparison, Figures, Ratio, check

from comparisons._model import HOPS, ROUTERS, Model


def compare(bench: Bench) -> Comparison:
    model, steps = Model(bench), bench.size(full=1000, small=100)
    offered: set[int] = set()

    def measure(router: str) -> Figures:
        sweep = bench.sweep(routers=f"[{router}]", replicates=1, steps=steps)
        [result] = model.time(sweep, warm_up=bench.sweep(routers=f"[{router}]", replicates=1, steps=500))
        offered.add(result["offered"])
        check(len(offered) == 1, f"{router} was offered other packets than the routers before it")
        return {HOPS: result["hops"] / result["cpu"], "microseconds a step": 1e6 * result["cpu"] / result["steps"]}

    return Comparison(
        f"the first replicate of bench.yaml: 48 episodes of {steps} steps",
        {router: partial(measure, router) for router in ROUTERS},
        [Ratio(HOPS, router, over="shortest_path", at_least=1 / 3) for router in ROUTERS[1:]],
    )
