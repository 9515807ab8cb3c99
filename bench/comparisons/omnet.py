"""Scenarios that OMNeT++ has run, through `netloom run`, beside its results. Each round has a seed of its own.

docs/validation.md describes the folder that --samples names.
"""

import csv
import itertools
import json
from functools import partial
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
from harness import Bench, Comparison, Figures, Limit, Skip, check

from comparisons._runs import finished_manifest

DELAY = "% error of the flows' mean delay"
VARIANCE = "% error of the flows' variance"
DROPS = "% error of total drops"
DROPS_PERCENT = 3
STEPS = 100


def compare(bench: Bench) -> Comparison:
    if bench.samples is None:
        raise Skip("Name the folder of published scenarios with --samples.")
    sources = bench.samples / "SOURCES.tsv"
    check(sources.is_file(), f"{sources} is missing")
    sides, targets = {}, []
    for source in rows(sources):
        name, seconds = source["name"], float(source["simulated_s"]) / bench.size(full=1, small=20)
        scenario, published = bench.samples / f"{name}.json", rows(bench.samples / f"{name}.tsv")
        sides[name] = partial(measure, bench, scenario, seconds, published, itertools.count())
        targets += [Limit(DELAY, name, at_most=2.5), Limit(VARIANCE, name, at_most=10)]
        # Where the margin is less than one packet, only an equal count would pass, so the counts are just printed.
        if not 0 < published_drops(published, seconds) * DROPS_PERCENT / 100 < 1:
            targets.append(Limit(DROPS, name, at_most=DROPS_PERCENT))
        network = json.loads(scenario.read_text("utf-8"))
        if all(link["scheduler"] == "virtual_clock" for link in network["links"]):
            fair = bench.folder() / scenario.name
            fair.write_text(json.dumps(network).replace('"virtual_clock"', '"wfq"'), "utf-8")
            sides[f"{name} under wfq"] = partial(measure, bench, fair, seconds, published, itertools.count())
    return Comparison(f"the scenarios in {bench.samples}, each for its published time", sides, targets)


def measure(
    bench: Bench, scenario: Path, seconds: float, published: list[dict[str, str]], seeds: "itertools.count[int]"
) -> Figures:
    sweep, out = bench.folder() / "sweep.yaml", bench.folder() / "run"
    keys = {
        "engine": "packet",
        "seed": next(seeds),
        "step": f"{seconds / STEPS}s",
        "steps": STEPS,
        "replicates": 1,
        "routers": ["given"],
        "design": {"topology": ["published"], "dynamics_level": ["static"]},
        "levels": {"topology": {"published": {"scenario": str(scenario)}}},
    }
    sweep.write_text(json.dumps(keys), "utf-8")
    bench.run(bench.netloom("run", sweep, "--out", out))
    finished_manifest(out)
    flows = pq.read_table(out / "data/flow_summary").sort_by("flow")
    check(len(flows) == len(published), f"{scenario} has {len(flows)} flows, and {len(published)} results")

    def error(ours: "np.typing.NDArray[np.float64]", column: str) -> float:
        return float(100 * np.mean(np.abs(ours / [float(row[column]) for row in published] - 1)))

    drops, theirs = flows["dropped"].to_numpy().sum(), published_drops(published, seconds)
    return {
        DELAY: error(flows["mean_delay"].to_numpy(), "mean_delay_s"),
        VARIANCE: error(flows["delay_std"].to_numpy() ** 2, "delay_variance_s2"),
        DROPS: 0 if drops == theirs else 100 * abs(drops - theirs) / (theirs or drops),
        "packets dropped": drops,
        "packets dropped, published": theirs,
    }


def published_drops(published: list[dict[str, str]], seconds: float) -> int:
    return round(seconds * sum(float(row["dropped_packets_per_s"]) for row in published))


def rows(table: Path) -> list[dict[str, str]]:
    with table.open(encoding="utf-8-sig", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t"))
