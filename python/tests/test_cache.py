"""Caches as NumPy arrays, held against the tables that they were made from."""

import json
import shutil
from pathlib import Path
from typing import Any

import netloom
import numpy as np
import pytest
from netloom import NetloomError
from numpy.testing import assert_allclose, assert_array_equal
from other_parquet import ROWS
from places import RELEASED
from tapped_runs import TappedRun


@pytest.fixture(params=["released", "slotted"])
def data(request: pytest.FixtureRequest) -> netloom.Dataset:
    if request.param == "released":
        return netloom.open(RELEASED / "dataset")
    runs: dict[str, TappedRun] = request.getfixturevalue("runs")
    return runs["slotted"].data


def rows_by(data: netloom.Dataset, table: str, last_key: str) -> dict[tuple[int, str, int], dict[str, Any]]:
    return {(row["episode_id"], row["router"], row[last_key]): row for row in data.table(table).to_pylist()}


def test_a_table_cache_denormalises_to_its_rows(data: netloom.Dataset) -> None:
    cache, flows = data.cache("flow_delay"), data.table("flow_summary", "test")
    (chunk,) = cache.arrays("test")
    raw = dict(zip(cache.features["flow"], cache.denormalise("flow", chunk["flow"]).T, strict=True))

    assert_allclose(raw["mean_rate"], flows["mean_rate"], atol=1e-4)
    assert_array_equal(raw["router_potential"], np.array(flows["router"]) == "potential")
    assert_array_equal(chunk["keep"]["mean_delay"], flows["mean_delay"])
    assert_array_equal(chunk["keys"]["flow"], flows["flow"])


def test_a_window_is_the_steps_up_to_its_key_and_its_target_those_after(data: netloom.Dataset) -> None:
    cache, steps = data.cache("queue_forecast"), rows_by(data, "network_telemetry", "step")
    (whole,) = cache.arrays("test")
    windows = list(cache.samples("test"))

    assert isinstance(whole["x"], np.memmap)
    assert len(windows) == len(whole["starts"]) > 0
    for window in windows:
        episode, router, now = window["keys"].values()
        queues = [steps[episode, router, step]["queue_depth"] for step in range(now - 11, now + 4)]
        assert_allclose(cache.denormalise("x", window["x"])[:, window["mask"], 0], queues[:12], atol=1e-4)
        assert_array_equal(window["y"][:, window["mask"]], queues[12:])


def test_a_graph_has_its_steps_queues_and_loads(data: netloom.Dataset) -> None:
    cache = data.cache("congestion_graph")
    steps, links = (rows_by(data, table, "step") for table in ("network_telemetry", "link_telemetry"))
    graphs = [graph for split in cache.splits for graph in cache.samples(split)]

    assert len(graphs) == sum(json.loads((cache.path / "cache.json").read_text())["rows"].values())
    for graph in graphs:
        episode, router, now = key = tuple(graph["keys"].values())
        assert_allclose(cache.denormalise("x", graph["x"])[:, 0], steps[key]["queue_depth"], atol=1e-4)
        assert_allclose(cache.denormalise("edge_attr", graph["edge_attr"])[1::2, 0], links[key]["load_vu"], atol=1e-4)
        assert_array_equal(cache.denormalise("y", graph["y"]), steps[episode, router, now + 5]["queue_depth"])


def test_a_cache_without_features_json_has_the_same_names_and_samples(
    runs: dict[str, TappedRun], others: netloom.Dataset, tmp_path: Path
) -> None:
    data = runs["slotted"].data
    # The release that wrote no such file had no targets by edge.
    caches = [data.cache(name) for name in data.caches if name != "failure_localisation"]
    for number, cache in enumerate(caches + [others.cache(name) for name in others.caches]):
        copy = shutil.copytree(cache.path, tmp_path / str(number), ignore=shutil.ignore_patterns("features.json"))
        old = netloom.Cache(copy)

        assert old.features == cache.features
        np.testing.assert_equal(list(old.samples("test")), list(cache.samples("test")))


def test_the_releases_caches_of_other_files_open_whole() -> None:
    data = netloom.open(RELEASED / "files")

    assert (data.tables, data.splits, len(data.caches)) == ((), (), 9)
    assert data.cache("agreeing").features == {"o": ["x", "rtt", "seen", "day", "price"]}
    for cache in map(data.cache, data.caches):
        rows = json.loads((cache.path / "cache.json").read_text())["rows"]
        assert {split: len(list(cache.samples(split))) for split in cache.splits} == rows


def test_lists_are_padded_alike_in_every_chunk(others: netloom.Dataset) -> None:
    cache = others.cache("rows")
    chunks = list(cache.arrays("train"))

    assert len(chunks) > 1
    assert_array_equal(np.concatenate([chunk["keep"]["id"] for chunk in chunks]), range(9011))
    for chunk in chunks:
        ids, mask = chunk["keep"]["id"][:, None], chunk["jet.mask"]
        assert_array_equal(mask, np.arange(3) < ids % 4)
        assert_allclose(cache.denormalise("jet", chunk["jet"])[mask, 0], (ids + np.arange(3))[mask], atol=1e-2)
        assert_allclose(cache.denormalise("event", chunk["event"]), ids, atol=1e-2)
        assert_array_equal(chunk["lean/jet"], chunk["jet"][..., 1:])
        assert not chunk["jet"][~mask].any()


def test_further_samples_are_splits_too(others: netloom.Dataset) -> None:
    for cache in others.cache("rows"), others.cache("leading"):
        (aux,) = [split for split in cache.splits if split.startswith("aux/rare")]
        assert [sample["keep"]["id"] for sample in cache.samples(aux)] == [1, 2, 3]


def test_each_kind_of_node_has_its_own_parameters(others: netloom.Dataset) -> None:
    cache = others.cache("events")
    graph = list(cache.samples("test"))[-2]
    event = sum(ROWS.values()) - 2

    assert_array_equal(graph["node_counts"], [3, 1])
    assert_allclose(cache.denormalise("x", graph["x"][:3], nodes="jet")[:, 0], event + np.arange(3), atol=1e-2)
    assert_allclose(cache.denormalise("x", graph["x"][3], nodes="muon"), [-event, 1], atol=1e-2)
    with pytest.raises(NetloomError, match="x holds jet and muon, each with its own parameters"):
        cache.denormalise("x", graph["x"])
    with pytest.raises(NetloomError, match=r"shape \(4, 1\), but the last dimension of x is its 2 features"):
        cache.denormalise("x", graph["x"][:, :1], nodes="jet")


def test_a_cache_keeps_to_its_generation_and_says_when_that_is_gone(released_copy: Path) -> None:
    cache = netloom.open(released_copy).cache("congestion_graph")
    link = released_copy / "mlready/congestion_graph/standard"
    link.unlink()
    link.symlink_to(released_copy / "mlready/route_delay/standard")

    assert next(cache.samples("train"))["x"].shape[1] == len(cache.features["x"]) == 5
    shutil.rmtree(cache.path)
    with pytest.raises(NetloomError, match="congestion_graph_0000.npz: is missing.*open the cache again"):
        next(cache.samples("train"))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"complete": False, "shards": [0]}, "covers only 1 of its shards.*partial=True"),
        ({"shards": [0]}, "covers 1 of the dataset's 2 shards.*partial=True"),
    ],
)
def test_a_cache_of_only_some_shards_must_be_asked_for(released_copy: Path, changes: Any, message: str) -> None:
    file = released_copy / "mlready/flow_delay/standard/cache.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))

    with pytest.raises(NetloomError, match=message):
        netloom.open(released_copy).cache("flow_delay")
    assert netloom.open(released_copy, partial=True).cache("flow_delay").kind == "table"


def test_a_later_cache_or_a_choice_of_normalisers_is_refused(released_copy: Path) -> None:
    folder = released_copy / "mlready/flow_delay"
    later = shutil.copytree(folder / "standard", folder / "robust") / "cache.json"
    later.write_text(json.dumps(json.loads(later.read_text()) | {"cache_version": 2}))
    data = netloom.open(released_copy)

    with pytest.raises(NetloomError, match="was built with robust and standard. Choose one"):
        data.cache("flow_delay")
    with pytest.raises(NetloomError, match="has cache_version 2, and this package reads up to version 1"):
        data.cache("flow_delay", "robust")
    with pytest.raises(NetloomError, match='has no split "val"'):
        data.cache("flow_delay", "standard").arrays("val")
