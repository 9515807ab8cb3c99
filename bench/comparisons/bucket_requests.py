"""Whether a shard takes more requests in a larger dataset."""

import shutil
from functools import partial

import pyarrow.fs
from harness import Bench, Comparison, Figures, Ratio, check

from comparisons._contents import check_same, contents
from comparisons._counting_proxy import CountingProxy
from comparisons._grid import grid_sweep
from comparisons._store import BUCKET, Store, prepare, settings

REQUESTS = "requests for each shard"
ANSWERED = "kB answered for each shard"
STEPS = 5


def compare(bench: Bench) -> Comparison:
    prepare(bench)
    sizes = bench.size(full=(100, 1500), small=(4, 12))
    sweeps, expected = {}, {}
    for shards in sizes:
        sweeps[shards] = grid_sweep(bench, steps=STEPS, replicates=shards, episodes_per_shard=1, caches="[flow_delay]")
        out = bench.folder() / "out"
        bench.run(bench.netloom("run", sweeps[shards], "--out", out))
        expected[shards] = contents(pyarrow.fs.LocalFileSystem(), str(out))
        shutil.rmtree(out)

    def run(shards: int) -> Figures:
        objects = bench.folder()
        store = Store(bench, objects)
        with CountingProxy(store.port) as proxy:
            bench.run(bench.netloom("run", sweeps[shards], "--out", f"s3://{BUCKET}/out"), settings(proxy.port))
        check_same(contents(store.files, f"{BUCKET}/out"), expected[shards])
        check(proxy.requests["PUT"] > shards, f"the proxy saw only {proxy.requests['PUT']} PUTs for {shards} shards")
        store.stop()
        shutil.rmtree(objects)
        by_method = {f"{it} for each shard": proxy.requests[it] / shards for it in ("PUT", "GET", "HEAD", "LIST")}
        return {REQUESTS: proxy.requests.total() / shards, **by_method, ANSWERED: proxy.bytes_answered / 1e3 / shards}

    few, many = (f"{shards:,} shards" for shards in sizes)
    return Comparison(
        f"shards of one episode of {STEPS} steps on 9 nodes, and the cache flow_delay, into a bucket",
        {few: partial(run, sizes[0]), many: partial(run, sizes[1])},
        [Ratio(REQUESTS, many, over=few, at_most=1), Ratio(ANSWERED, many, over=few)],
    )
