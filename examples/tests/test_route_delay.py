import dataclasses
import shutil
from pathlib import Path

import netloom
import numpy as np
import pytest
import route_delay
import torch
from delay_model import DelayModel, graph
from delay_networks import published, simulated
from torch_geometric.data import Batch


@pytest.fixture(scope="module")
def data(datasets):
    return netloom.open(datasets / "delays")


@pytest.fixture
def scenario(data, tmp_path):
    """line.json, with the delays of its first episode as if another simulator had published them."""
    delays = next(simulated(data, "scenario")).delay
    (tmp_path / "line.tsv").write_text("\n".join(["mean_delay_s", *map(str, delays)]))
    return Path(shutil.copy(Path(__file__).with_name("line.json"), tmp_path))


@pytest.fixture
def model():
    torch.manual_seed(0)
    return DelayModel(rounds=2).requires_grad_(False)


def test_a_scenario_file_reads_as_its_episode_does(data, scenario):
    from_file = dataclasses.asdict(published(scenario))

    for name, expected in dataclasses.asdict(next(simulated(data, "scenario"))).items():
        assert from_file[name] == pytest.approx(expected, rel=1e-6), name


def test_hops_load_the_queues_that_the_engine_filled(data):
    used = np.concatenate([np.isin(np.arange(len(net.buffer)), net.hop_queue) for net in simulated(data, "train")])

    assert used.tolist() == (data.table("link_summary", split="train")["offered"].to_numpy() > 0).tolist()


def test_a_slower_copy_of_a_network_has_longer_delays_whatever_its_labels(data, model):
    net = next(simulated(data, "scenario"))
    rates = {name: getattr(net, name) / 1000 for name in ["capacity", "rate"]}
    times = {name: getattr(net, name) * 1000 for name in ["latency", "mean_on", "mean_off"]}
    slower = dataclasses.replace(net, **rates, **times, delay=np.zeros(2))

    torch.testing.assert_close(model(graph(slower)), 1000 * model(graph(net)))


def test_networks_in_a_batch_do_not_meet(data, model):
    graphs = [graph(net) for net in simulated(data, "train")]

    torch.testing.assert_close(model(Batch.from_data_list(graphs)), torch.cat([model(each) for each in graphs]))


def test_a_short_training_beats_the_formula(data, scenario, capsys):
    route_delay.main([str(data.path), str(scenario.parent), "--epochs", "15"])

    rows = {name: figures for name, *figures in map(str.split, capsys.readouterr().out.splitlines()[1:])}
    assert list(rows) == ["train", "validation", "test", "scenario", "line"]
    _, formula, _, model = map(float, rows["train"])
    assert model < formula
