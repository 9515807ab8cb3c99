"""Simulators scale by starting more of them."""

import itertools
import os
import re

from harness import WALL, Bench, Child, Comparison, Figures, Ratio, Skip, check

from comparisons._runs import finished_manifest


def compare(bench: Bench) -> Comparison:
    def service(name: str, **settings: str) -> Child:
        jar = bench.root / f"{name}-service/target/quarkus-app/quarkus-run.jar"
        if not jar.exists():
            raise Skip(f"{jar} is missing. Build it with ./mvnw package -DskipTests")
        return bench.start([bench.jdk("java"), f"@{bench.root / 'dist/conf/jvm.options'}", "-jar", jar], settings)

    broker = bench.start(bench.netloom("broker", "--port", 0))
    broker.wait_until(lambda: "ready" in broker.output())
    bootstrap = re.findall(r"127\.0\.0\.1:\d+", broker.output())[0]
    out = bench.folder()
    service("sink", NETLOOM_BOOTSTRAP=bootstrap, NETLOOM_OUTPUT=str(out))
    names = (f"run{number}" for number in itertools.count())
    fingerprints: dict[int, str] = {}
    replicates = bench.size(full=48, small=4)

    def submit(episodes: int) -> Figures:
        name = next(names)
        sweep = bench.folder() / f"{name}.yaml"
        sweep.write_text(
            f"steps: 500\nreplicates: {episodes}\nepisodes_per_shard: 4\nrouters: [potential]\n"
            "telemetry: {tracked_flows: 1, field_stride: 500}\n"
            "design: {topology: waxman, size: 256, load_level: heavy, dynamics_level: severe}\n",
            "utf-8",
        )
        usage = bench.run(bench.netloom("submit", sweep, "--wait", "--bootstrap", bootstrap))
        fingerprint = finished_manifest(out / name)["fingerprint"]
        check(fingerprints.setdefault(episodes, fingerprint) == fingerprint, "one sweep gave two datasets")
        return {WALL: usage.wall}

    def run(simulators: int) -> Figures:
        workers = [service("simulator", NETLOOM_BOOTSTRAP=bootstrap, NETLOOM_SIMULATORS="1") for _ in range(simulators)]
        # Untimed, while the new processes start and compile the model: a service is long-lived.
        submit(bench.size(full=4, small=1) * simulators)
        figures = submit(replicates)
        for worker in workers:
            worker.stop()
        return figures

    return Comparison(
        f"{replicates} episodes of the potential router on 256 nodes; all processes share {os.cpu_count()} cores",
        {"one": lambda: run(1), "two": lambda: run(2)},
        [Ratio(WALL, "one", over="two", at_least=1.7)],
    )
