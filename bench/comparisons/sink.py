"""The sink's writer beside Flink's exactly-once FileSink with parquet-avro, from one topic to committed files.

Each side reads the same records twice in one JVM, with the same heap and collector, and the second pass is judged. The
broker's CPU time counts for neither. Flink stores each event as one row; netloom also checks the events, splits them
into its tables and hashes its files. The ledger, which sees a few events for each episode, is not part of this.
"""

import importlib.util
import os
from pathlib import Path
from typing import Any

from harness import Bench, Comparison, Figures, Ratio, Skip, check

SPEED = "thousand events per CPU second"
FIRST = "thousand events per CPU second, first pass"
JVM = ["-XX:+UseSerialGC", "-Xms1g", "-Xmx1g"]
# Flink's own start script opens these.
OPENS = [f"--add-opens=java.base/java.{name}=ALL-UNNAMED" for name in ("lang", "util", "nio")]


def totals(steps: Path, links: Path) -> tuple[int, int, int]:
    """Step rows, packets offered and packets sent, by a second reader. Files that are not committed are hidden."""
    import pyarrow.compute as pc
    import pyarrow.parquet as pq

    offered: Any = pq.read_table(steps, columns=["offered"])["offered"]
    sent = pc.list_flatten(pq.read_table(links, columns=["load_uv"])["load_uv"])
    return len(offered), pc.sum(offered).as_py(), pc.sum(sent).as_py()


def compare(bench: Bench) -> Comparison:
    if importlib.util.find_spec("pyarrow") is None:
        raise Skip("pyarrow is not installed. See bench/environment.yml.")
    peer = bench.root / "bench/peers/flink"
    bench.run([bench.root / "mvnw", "-q", "-B", "-f", peer / "pom.xml", "compile"])
    classpath = os.pathsep.join([str(peer / "target/classes"), str(peer / "target/dependency/*")])

    sweep = bench.sweep(replicates=1, steps=bench.size(full=1000, small=50))
    recorded, notes = bench.folder(), bench.folder()
    bench.run([*bench.driver("RecordEvents.java"), sweep, recorded])
    broker = bench.start(bench.netloom("broker", "--port", 0, "--data", bench.folder()))
    bootstrap = f"127.0.0.1:{broker.port()}"
    bench.run([*bench.driver("FillTopic.java", "RecordEvents.java"), bootstrap, sweep, recorded, notes])
    events = sum(int(line.split()[1]) for line in (notes / "attempts").read_text("utf-8").splitlines())
    drain = bench.driver("DrainTopic.java", "Passes.java", options=JVM)
    seen: set[tuple[int, int, int]] = set()

    def figures(seconds: list[float], steps: Path, links: Path) -> Figures:
        seen.add(totals(steps, links))
        check(len(seen) == 1, f"the sides wrote different rows: {seen}")
        return {SPEED: events / 1e3 / seconds[1], FIRST: events / 1e3 / seconds[0]}

    def ours() -> Figures:
        out = bench.folder()
        seconds = bench.run([*drain, bootstrap, sweep, notes / "attempts", out, 2]).json()
        check(bench.run(bench.netloom("verify", out / "1")).stdout.count("incomplete") == 0, "shards are missing")
        return figures(seconds, out / "1/data/network_telemetry", out / "1/data/link_telemetry")

    def flink() -> Figures:
        out = bench.folder()
        job: list[str | Path] = [bench.jdk("java"), *JVM, *OPENS, "-cp", classpath, "FlinkSink"]
        seconds = bench.run([*job, bootstrap, notes / "schemas", out, 2]).json()
        return figures(seconds, out / "1/Step", out / "1/Step")

    return Comparison(
        f"one replicate of bench.yaml, {events:,} events",
        {"netloom": ours, "Flink": flink},
        [Ratio(SPEED, "netloom", over="Flink", at_least=3), Ratio(FIRST, "netloom", over="Flink")],
    )
