"""Each service's heap and the broker's disk depend on the open shards, not on the length of the sweep."""

import contextlib
import re
import shutil
import time
from pathlib import Path

from harness import Bench, Comparison, Figures, Limit, Ratio, check

from comparisons._runs import finished_manifest
from comparisons._stack import Stack

SERVICES = ("simulator", "sink", "mlready")
DISK = "broker's peak disk MB"
GROWTH = "MB added from 15 s to 30 s after the sink stopped"


def disk_mb(folder: Path) -> float:
    blocks = 0
    for file in folder.rglob("*"):
        with contextlib.suppress(FileNotFoundError):
            blocks += file.stat().st_blocks
    return blocks * 512 / 1e6


def compare(bench: Bench) -> Comparison:
    steps, replicates = bench.size(full=(1000, 2), small=(20, 1))

    def sweep(times: int) -> Path:
        return bench.sweep(steps=steps, replicates=times * replicates, episodes_per_shard=4, caches="[flow_delay]")

    def run(times: int) -> Figures:
        stack, logs = Stack(bench), bench.folder()
        services = [
            stack.service(name, f"-Xlog:gc:file={logs / name}", NETLOOM_TAP_GRACE_SECONDS="1") for name in SERVICES
        ]
        submit = bench.start(bench.netloom("submit", sweep(times), "--wait", "--bootstrap", stack.bootstrap))
        disk, collected = [0.0], [time.monotonic()]

        def finished() -> bool:
            disk.append(disk_mb(stack.broker_data))
            # The highest of more looks is higher, so the short run is looked at more often.
            if time.monotonic() - collected[-1] > 0.3 * times:
                # What is left after a full collection is what the service really holds.
                for service in services:
                    bench.run([bench.jdk("jcmd"), "-J-XX:TieredStopAtLevel=1", service.pid, "GC.run"])
                collected.append(time.monotonic())
            return not submit.running()

        stack.broker.wait_until(finished, timeout=3600)
        submit.wait()
        made = finished_manifest(stack.out / "bench")["tables"]["episodes"]["rows"]
        check(made == times * replicates * 48, f"the run made {made} episodes")
        stack.stop()
        shutil.rmtree(stack.out)
        live = {name: re.findall(r"Pause Full.*->(\d+)M", (logs / name).read_text("utf-8")) for name in SERVICES}
        return {DISK: max(disk)} | {f"{name}'s peak live heap MB": max(map(float, live[name])) for name in SERVICES}

    def without_sink() -> Figures:
        stack = Stack(bench)
        stack.service("simulator")
        sink = stack.service("sink")
        bench.run(bench.netloom("submit", sweep(100), "--bootstrap", stack.bootstrap))
        sink.wait_until(lambda: any(stack.out.glob("*/data/episodes/*")))
        sink.stop()
        time.sleep(15)
        before = disk_mb(stack.broker_data)
        time.sleep(15)
        after = disk_mb(stack.broker_data)
        stack.stop()
        return {DISK: after, GROWTH: after - before}

    heaps = [f"{name}'s peak live heap MB" for name in SERVICES]
    return Comparison(
        f"separate services on bench.yaml, in shards of 4, with {replicates * 48} or {replicates * 480} episodes",
        {"once": lambda: run(1), "ten times": lambda: run(10), "sink stopped": without_sink},
        [
            *(Ratio(figure, "ten times", over="once", at_most=1.2) for figure in [DISK, *heaps]),
            Limit(GROWTH, "sink stopped", at_most=1),
        ],
    )
