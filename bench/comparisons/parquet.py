"""Parquet encoding beside pyarrow's write_table, both from memory and both warm.

Our side is a whole ShardWriter, so it also pays for turning events into columns, checking them, SHA-256, forcing files
to disk and committing. pyarrow starts from finished columns and does none of that.
"""

import importlib.util
import statistics
import time
from pathlib import Path
from typing import Any

from harness import Bench, Comparison, Figures, Ratio, Skip, check

SPEED = "million values per CPU second"
FIRST = "million values per CPU second, first pass"
SIZE = "MB written"


def values_in(table: Any) -> int:
    lists = [column for column in table.columns if hasattr(column.type, "value_type")]
    elements = sum(len(chunk.flatten()) for column in lists for chunk in column.chunks)
    return int(elements + table.num_rows * (table.num_columns - len(lists)))


def parts_of(out: Path) -> list[Path]:
    return sorted(out.glob("data/*/*.parquet"))


def compare(bench: Bench) -> Comparison:
    if importlib.util.find_spec("pyarrow") is None:
        raise Skip("pyarrow is not installed. See bench/environment.yml.")
    import pyarrow.parquet as pq

    sweep = bench.sweep(replicates=1, steps=bench.size(full=1000, small=50))
    warm = bench.size(full=3, small=1)
    events, reference = bench.folder(), bench.folder()
    bench.run([*bench.driver("RecordEvents.java"), sweep, events])
    heap = ["-XX:+UseSerialGC", "-Xms2g", "-Xmx2g"]
    encode = bench.driver("EncodeShards.java", "RecordEvents.java", "Passes.java", options=heap)
    bench.run([*encode, sweep, events, reference, 1])
    bench.run(bench.netloom("verify", reference / "0"))
    tables = [pq.read_table(part).combine_chunks() for part in parts_of(reference / "0")]
    millions = sum(map(values_in, tables)) / 1e6

    def figures(first: float, cpu: float, files: list[Path]) -> Figures:
        return {SPEED: millions / cpu, FIRST: millions / first, SIZE: sum(f.stat().st_size for f in files) / 1e6}

    def ours() -> Figures:
        out = bench.folder()
        seconds = bench.run([*encode, sweep, events, out, 2 * warm]).json()
        files = parts_of(out / str(warm))
        pairs = zip(files, parts_of(reference / "0"), strict=True)
        check(all(a.read_bytes() == b.read_bytes() for a, b in pairs), "netloom's parts differ from the verified ones")
        return figures(seconds[0], statistics.mean(seconds[warm:]), files)

    def peer() -> Figures:
        out = bench.folder()
        files = [out / f"{i}.parquet" for i in range(len(tables))]
        seconds = []
        for _ in range(2):
            began = time.process_time()
            for table, file in zip(tables, files, strict=True):
                pq.write_table(table, file, compression="zstd", row_group_size=8192)
            seconds.append(time.process_time() - began)
        check(sum(values_in(pq.read_table(f)) for f in files) / 1e6 == millions, "pyarrow wrote other values")
        return figures(seconds[0], seconds[1], files)

    return Comparison(
        f"all eight tables of one replicate of bench.yaml, {millions:.0f} million values",
        {"netloom": ours, "pyarrow": peer},
        [Ratio(SPEED, "netloom", over="pyarrow", at_least=1.5), Ratio(SIZE, "netloom", over="pyarrow", at_most=1)],
    )
