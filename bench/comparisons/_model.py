"""Times the model alone, for the comparisons that need it."""

from pathlib import Path
from typing import Any

from harness import Bench, check

ROUTERS = ("shortest_path", "ecmp", "adaptive", "backpressure", "potential")
HOPS = "hops per CPU second"
HOP_TIME = "nanoseconds a hop"


class Model:
    """Each call starts a JVM, warms it up on one sweep, and times the others."""

    def __init__(self, bench: Bench, *stand_ins: str) -> None:
        self._bench = bench
        self._driver = bench.driver("ModelSpeed.java", *stand_ins, options=["-XX:+UseSerialGC", "-Xmx1g"])

    def time(self, *sweeps: Path, warm_up: Path) -> list[dict[str, Any]]:
        results: list[dict[str, Any]] = self._bench.run([*self._driver, warm_up, *sweeps]).json()
        for result in results:
            check(0 < result["delivered"] <= min(result["offered"], result["hops"]), f"impossible counts: {result}")
        return results
