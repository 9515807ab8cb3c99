"""Every column of a dataset's parts into arrays, by netloom's reader and by parquet-java's ColumnReader, both warm."""

import statistics
from collections.abc import Callable

from harness import Bench, Comparison, Figures, Ratio, check

SECONDS = "CPU seconds a pass"
SPEED = "million values per CPU second"


def compare(bench: Bench) -> Comparison:
    sweep = bench.sweep(replicates=1, steps=bench.size(full=1000, small=50))
    events, out = bench.folder(), bench.folder()
    bench.run([*bench.driver("RecordEvents.java"), sweep, events])
    heap = ["-XX:+UseSerialGC", "-Xms2g", "-Xmx2g"]
    encode = bench.driver("EncodeShards.java", "RecordEvents.java", "Passes.java", options=heap)
    bench.run([*encode, sweep, events, out, 1])
    parts = sorted(out.glob("0/data/*/*.parquet"))
    driver = bench.driver("ReadParts.java", "ParquetJavaColumns.java", "Passes.java", options=heap)
    expected = bench.run([*driver, "netloom", 0, *parts]).stdout.splitlines()[0]
    millions = int(expected.split()[0]) / 1e6

    def side(name: str) -> Callable[[], Figures]:
        def measure() -> Figures:
            usage = bench.run([*driver, name, 3, *parts])
            check(usage.stdout.splitlines()[0] == expected, f"{name} read other values")
            seconds = statistics.mean(usage.json()[1:])
            return {SECONDS: seconds, SPEED: millions / seconds}

        return measure

    return Comparison(
        f"all eight tables of one replicate of bench.yaml, {millions:.0f} million values",
        {"netloom": side("netloom"), "parquet-java": side("parquet-java")},
        [Ratio(SPEED, "netloom", over="parquet-java")],
    )
