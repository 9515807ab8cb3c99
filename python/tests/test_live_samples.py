"""Samples that a cache makes of tapped steps."""

import json
from collections.abc import Iterable
from typing import Any

import netloom
import numpy as np
import pytest
from netloom import NetloomError
from places import RELEASED
from tapped_runs import ENGINES, TappedRun

Sample = dict[str, Any]
Key = tuple[Any, ...]

PRESETS = ["queue_forecast", "congestion_graph", "failure_localisation"]
OWN = [
    ("slotted", "ragged"),
    ("slotted", "fullest"),
    ("slotted", "one_flow"),
    ("slotted", "pairs"),
    ("packet", "ports"),
]


def bits(samples: Iterable[Sample]) -> dict[Key, dict[str, Any]]:
    """By key, which may come only once: the type, shape and bytes of each input."""
    found = {}
    for sample in samples:
        key = tuple(value for name, value in sample["keys"].items() if name != "run")
        assert key not in found
        found[key] = {
            name: (it.dtype, it.shape, it.tobytes()) for name, it in sample.items() if name not in ("keys", "y")
        }
    return found


def series(run: TappedRun, episode: int) -> list[dict[str, Any]]:
    return [step for step in run.steps if (step["episode_id"], step["router"]) == (episode, "shortest_path")]


@pytest.mark.parametrize("engine", ENGINES)
def test_the_runs_have_every_kind_of_event(runs: dict[str, TappedRun], engine: str) -> None:
    kinds = runs[engine].data.table("events")["kind"].to_pylist()

    assert set(kinds) == {"link_failure", "link_degradation", "node_failure"}


@pytest.mark.parametrize(("engine", "name"), [(engine, name) for engine in ENGINES for name in PRESETS] + OWN)
def test_samples_of_tapped_steps_equal_the_caches_bit_for_bit(
    runs: dict[str, TappedRun], engine: str, name: str
) -> None:
    cache = runs[engine].data.cache(name)
    stored = bits(sample for split in cache.splits for sample in cache.samples(split))
    live = bits(cache.samples(runs[engine].steps))
    interleaved = sorted(runs[engine].steps, key=lambda step: step["step"])

    assert len(stored) >= 24
    assert {key: live.get(key) for key in stored} == stored
    assert bits(cache.samples(interleaved)) == live
    # Only a sample that waits for no target can be made of an episode's last steps.
    beyond = {key[2] for key in live.keys() - stored.keys()}
    assert beyond == ({57, 58, 59} if name == "queue_forecast" else set())


def test_an_episode_that_is_simulated_again_gives_no_sample_twice(runs: dict[str, TappedRun]) -> None:
    cache, steps = runs["slotted"].data.cache("queue_forecast"), series(runs["slotted"], 0)
    again = [step | {"attempt": "another"} for step in steps]

    assert bits(cache.samples(steps[:35] + again[:40] + steps[35:38] + again[40:] + steps)) == bits(
        cache.samples(steps)
    )


def test_no_window_spans_a_gap(runs: dict[str, TappedRun], caplog: pytest.LogCaptureFixture) -> None:
    cache, steps = runs["slotted"].data.cache("queue_forecast"), series(runs["slotted"], 0)
    whole = bits(cache.samples(steps))

    assert not caplog.messages
    assert bits(cache.samples(steps[:30] + steps[31:])) == {
        key: it for key, it in whole.items() if not 30 <= key[2] < 42
    }
    assert "Steps are missing" in caplog.text


def test_two_runs_of_one_sweep_are_kept_apart(runs: dict[str, TappedRun]) -> None:
    cache, steps = runs["slotted"].data.cache("congestion_graph"), series(runs["slotted"], 0)
    both = [step | {"run": run} for step in steps for run in "ab"]

    assert [sample["keys"]["run"] for sample in cache.samples(both)] == list("ab") * 5


def test_a_sample_comes_as_soon_as_its_step_has(runs: dict[str, TappedRun]) -> None:
    steps = iter(series(runs["slotted"], 0))

    assert next(runs["slotted"].data.cache("congestion_graph").samples(steps))["keys"]["step"] == 10
    assert next(steps)["step"] == 11


def test_saved_json_lines_give_the_same_samples(runs: dict[str, TappedRun]) -> None:
    def as_printed(value: Any) -> Any:
        return [None if np.isnan(it) else json.loads(str(it)) for it in value]

    cache, steps = runs["slotted"].data.cache("fullest"), series(runs["slotted"], 0)
    saved = [json.loads(json.dumps(step, default=as_printed)) for step in steps]

    assert bits(cache.samples(saved)) == bits(cache.samples(steps)) != {}


def test_live_graphs_are_the_splits_graphs_without_their_target(runs: dict[str, TappedRun]) -> None:
    cache = runs["packet"].data.cache("congestion_graph")
    stored = next(iter(cache.graphs("train")))
    live = next(cache.graphs(series(runs["packet"], int(stored.episode_id))))

    assert set(live.keys()) - {"run"} == set(stored.keys()) - {"y"}
    assert all(live[name].equal(stored[name]) for name in ("x", "edge_index", "edge_attr", "globals", "step"))


def test_a_released_cache_takes_steps_of_todays_runs(runs: dict[str, TappedRun]) -> None:
    cache, steps = netloom.open(RELEASED / "dataset").cache("congestion_graph"), series(runs["slotted"], 1)
    sample = next(cache.samples(steps))

    np.testing.assert_allclose(cache.denormalise("x", sample["x"])[:, 3], steps[10]["buffer"], atol=1e-3)
    assert sample["globals"].tolist() == [1, 0, 0, 0, 0]


def test_a_step_whose_episode_is_unknown_is_passed_over(
    runs: dict[str, TappedRun], caplog: pytest.LogCaptureFixture
) -> None:
    cache, steps = runs["slotted"].data.cache("congestion_graph"), series(runs["slotted"], 0)
    steps[10] = {name: it for name, it in steps[10].items() if name not in ("episode", "buffer", "capacity_now")}

    assert [sample["keys"]["step"] for sample in cache.samples(steps)] == [20, 30, 40, 50]
    assert "whose episode the tap could not find" in caplog.text


def test_what_steps_cannot_give_is_refused_with_the_cause(runs: dict[str, TappedRun], others: netloom.Dataset) -> None:
    data, steps = runs["slotted"].data, series(runs["slotted"], 0)

    with pytest.raises(
        NetloomError, match="route_delay cannot be made from steps: its samples are rows of router_summary"
    ):
        data.cache("route_delay").samples(steps)
    with pytest.raises(NetloomError, match="its samples are other Parquet files"):
        others.cache("rows").samples(steps)
    with pytest.raises(NetloomError, match="it reads router_summary.loss_ratio, which a step does not hold"):
        data.cache("hindsight").samples(steps)
    with pytest.raises(NetloomError, match="is of the slotted engine, and these steps are of the packet engine"):
        next(data.cache("queue_forecast").samples(runs["packet"].steps))
    with pytest.raises(NetloomError, match='A step has no field "node_dropped"'):
        next(data.cache("congestion_graph").samples([{n: it for n, it in steps[10].items() if n != "node_dropped"}]))
