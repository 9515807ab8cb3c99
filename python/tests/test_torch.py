"""Caches through PyTorch's and PyTorch Geometric's loaders."""

import pickle
from typing import Any

import netloom
import numpy as np
import pytest
import torch
from places import RELEASED
from tapped_runs import TappedRun
from torch.utils.data import ChainDataset, DataLoader
from torch_geometric.loader import DataLoader as GraphLoader

TRAIN_IDS = list(range(9011))

pytestmark = pytest.mark.filterwarnings(
    "ignore:This process .* is multi-threaded", "ignore:This DataLoader will create"
)


def ids(loader: Any) -> list[int]:
    return torch.cat([batch["keep"]["id"] for batch in loader]).tolist()


@pytest.mark.parametrize("name", ["rows", "leading"])
def test_forked_workers_give_each_sample_once_and_each_pass_a_new_order(others: netloom.Dataset, name: str) -> None:
    dataset = others.cache(name).torch("train", shuffle=True)
    loader = DataLoader(dataset, 512, num_workers=3, multiprocessing_context="fork", persistent_workers=True)
    first, second = ids(loader), ids(loader)

    assert len(dataset) == len(TRAIN_IDS)
    assert sorted(first) == sorted(second) == TRAIN_IDS
    assert first != second


def test_spawned_workers_give_each_sample_of_every_kind_once() -> None:
    data = netloom.open(RELEASED / "dataset")
    caches = [data.cache(name) for name in ("flow_delay", "queue_forecast", "congestion_graph")]
    datasets = ChainDataset([cache.torch("unseen", shuffle=True) for cache in caches])
    loader = DataLoader(datasets, batch_size=None, num_workers=2, multiprocessing_context="spawn")

    assert sorted(str(sample["keys"]) for sample in loader) == sorted(str(sample["keys"]) for sample in datasets)


def test_batches_of_graphs_come_whole_from_workers_that_were_sent_the_dataset() -> None:
    graphs = netloom.open(RELEASED / "dataset").cache("route_delay").graphs("unseen")
    sent = pickle.loads(pickle.dumps(graphs))
    batches = GraphLoader(sent, batch_size=4, num_workers=2, multiprocessing_context="fork")

    def summary(graph: Any) -> Any:
        return int(graph.episode_id), graph.router, graph.path_links.tolist()

    assert sorted(summary(it) for batch in batches for it in batch.to_data_list()) == sorted(map(summary, graphs))


def test_a_shuffle_follows_the_seed_mixes_chunks_and_loads_each_once(
    others: netloom.Dataset, monkeypatch: pytest.MonkeyPatch
) -> None:
    dataset = others.cache("events").torch("train", shuffle=True)
    loads, load = [], np.load
    monkeypatch.setattr(np, "load", lambda file: loads.append(file) or load(file))

    def order(seed: int, count: int) -> list[int]:
        torch.manual_seed(seed)
        return [int(sample["keep"]["id"]) for _, sample in zip(range(count), dataset, strict=False)]

    whole = order(0, len(TRAIN_IDS))
    assert sorted(whole) == TRAIN_IDS
    assert len(loads) == len(set(loads)) > 0
    assert min(whole[:50]) < 6000 < max(whole[:50])
    assert order(0, 50) == whole[:50] != order(1, 50)


def test_only_the_chunk_at_hand_is_read(released_copy: Any) -> None:
    cache = netloom.open(released_copy).cache("congestion_graph")
    (cache.path / "unseen/congestion_graph_0001.npz").unlink()
    graphs = iter(cache.graphs("unseen"))

    assert next(graphs).num_nodes == 5
    with pytest.raises(netloom.NetloomError, match="congestion_graph_0001.npz: is missing"):
        list(graphs)


def test_in_a_batch_every_path_leads_from_its_flows_source_to_its_sink(runs: dict[str, TappedRun]) -> None:
    for data in netloom.open(RELEASED / "dataset"), runs["slotted"].data:
        flows = data.table("flow_summary", "test")
        (batch,) = GraphLoader(data.cache("route_delay").graphs("test"), batch_size=100, follow_batch=["flow_x"])
        first_node = batch.ptr[batch.flow_x_batch]

        assert batch.globals.shape[0] == batch.num_graphs > 1
        np.testing.assert_array_equal(batch.y, flows["mean_delay"])
        assert batch.path_lengths.tolist() == torch.bincount(batch.path_flows, minlength=len(flows)).tolist()
        assert batch.path_lengths.count_nonzero() > len(flows) / 2
        for flow in batch.path_lengths.nonzero().flatten().tolist():
            starts, ends = (batch.edge_index[:, batch.path_links[batch.path_flows == flow]] - first_node[flow]).tolist()
            assert [*starts, flows["sink"][flow].as_py()] == [flows["source"][flow].as_py(), *ends]


def test_a_batch_has_a_target_for_each_edge_or_each_graph(runs: dict[str, TappedRun], others: netloom.Dataset) -> None:
    run = runs["packet"]
    tapped = {(step["episode_id"], step["router"], step["step"]): step for step in run.steps}
    (batch,) = GraphLoader(run.data.cache("failure_localisation").graphs("train"), batch_size=100)
    steps = [tapped[key] for key in zip(batch.episode_id.tolist(), batch.router, batch.step.tolist(), strict=True)]
    impaired = np.concatenate([step["link_capacity_now"] < step["episode"]["link_capacity"] for step in steps])

    assert 0 < impaired.sum() < batch.num_edges
    np.testing.assert_array_equal(batch.y, impaired)

    (events,) = GraphLoader(others.cache("events").graphs("test"), batch_size=100)
    assert events.y.tolist() == [[i, 2 * i] for i in events.keep["id"].tolist()]
    assert events.weight.tolist() == events.keep["id"].tolist()


def test_a_tensor_is_denormalised_as_an_array_is_and_keeps_its_gradient() -> None:
    cache = netloom.open(RELEASED / "dataset").cache("queue_forecast")
    x = next(iter(cache.torch("train")))["x"].requires_grad_()
    raw = cache.denormalise("x", x)
    raw[0, 0, 0].backward()

    np.testing.assert_allclose(raw.detach(), cache.denormalise("x", x.detach().numpy()), atol=1e-4)
    assert x.grad[0, 0, 0] == pytest.approx(np.diff(cache.denormalise("x", [[0, 0], [1, 0]])[:, 0])[0])


def test_text_and_times_that_are_kept_go_through_a_loader(others: netloom.Dataset) -> None:
    batch = next(iter(DataLoader(others.cache("rows").torch("train"), batch_size=3)))

    assert batch["keep"]["label"] == ["event 0", "event 1", "event 2"]
    assert batch["keep"]["seen"].tolist() == [0, 1, 2]
    with pytest.raises(netloom.NetloomError, match="is a table cache, and has no graphs"):
        others.cache("rows").graphs("train")
