"""What a bucket costs netloom's own process, beside a folder."""

import shutil

import pyarrow.fs
from harness import CPU, WALL, Bench, Comparison, Figures, Ratio

from comparisons._contents import check_same, contents
from comparisons._store import BUCKET, Store, prepare, settings

STORE_CPU = "the store's CPU seconds"


def compare(bench: Bench) -> Comparison:
    prepare(bench)
    sweep = [bench.sweep(steps=50, replicates=1, caches="[flow_delay, queue_forecast]")] if bench.small else []
    runs: list[dict[str, str]] = []

    def agree(found: dict[str, str]) -> None:
        runs.append(found)
        check_same(found, runs[0])

    def into_folder() -> Figures:
        out = bench.folder() / "out"
        usage = bench.run(bench.netloom("run", *sweep, "--out", out))
        agree(contents(pyarrow.fs.LocalFileSystem(), str(out)))
        shutil.rmtree(out)
        return usage.figures()

    def into_bucket() -> Figures:
        objects = bench.folder()
        store = Store(bench, objects)
        usage = bench.run(bench.netloom("run", *sweep, "--out", f"s3://{BUCKET}/out"), settings(store.port))
        served = store.stop()
        # Another server, so that the check is no part of the first one's CPU time.
        store = Store(bench, objects)
        agree(contents(store.files, f"{BUCKET}/out"))
        store.stop()
        shutil.rmtree(objects)
        return usage.figures() | {STORE_CPU: served.cpu}

    return Comparison(
        bench.size("the built-in demo, with its caches", "bench.yaml with 1 replicate of 50 steps, and two caches"),
        {"folder": into_folder, "bucket": into_bucket},
        [Ratio(CPU, "bucket", over="folder", at_most=1.15), Ratio(WALL, "bucket", over="folder")],
    )
