"""Trains a small graph network to predict each node's queue five steps ahead.

Usage: python train_congestion.py OUT, where OUT has the preset congestion_graph.
It prints the error on every other split beside that of guessing that the queue stays as it is.
"""

import json
import sys
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch_geometric.data import Batch, Data
from torch_geometric.loader import DataLoader
from torch_geometric.nn import GINEConv

EPOCHS = 8
WIDTH = 32


def graphs(folder: Path) -> list[Data]:
    found = []
    for file in sorted(folder.glob("*.npz")):
        chunk = {name: torch.from_numpy(array) for name, array in np.load(file).items()}
        nodes, edges = chunk["ptr"].diff().tolist(), chunk["edge_ptr"].diff().tolist()
        parts = {
            "x": chunk["x"].split(nodes),
            "y": chunk["y"].split(nodes),
            "edge_index": chunk["edge_index"].split(edges, dim=1),
            "edge_attr": chunk["edge_attr"].split(edges),
            "router": chunk["globals"].split(1),
        }
        found += [Data(**{name: part[i] for name, part in parts.items()}) for i in range(len(nodes))]
    return found


def perceptron(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, WIDTH), nn.ReLU(), nn.Linear(WIDTH, outputs))


class Forecast:
    """Two rounds of messages along the links, and then the change of each queue as a share and in packets."""

    def __init__(self, sample: Data, shift: float, scale: float) -> None:
        self.shift, self.scale = shift, scale
        self.embed = perceptron(sample.num_node_features + sample.router.size(1) + 1, WIDTH)
        self.rounds = [GINEConv(perceptron(WIDTH, WIDTH), edge_dim=2 * sample.num_edge_features) for _ in range(2)]
        self.change = perceptron(WIDTH, 2)
        self.layers = nn.ModuleList([self.embed, *self.rounds, self.change])

    def queue_now(self, batch: Batch) -> Tensor:
        normalised: Tensor = batch.x[:, 0]
        return normalised * self.scale + self.shift

    def queue_ahead(self, batch: Batch) -> Tensor:
        # Links 2e and 2e + 1 are an edge's two directions, so a node hears what it receives and what it sends.
        back = batch.edge_attr[torch.arange(batch.num_edges) ^ 1]
        links = torch.cat([batch.edge_attr, back], dim=1)
        queue = self.queue_now(batch)
        # Most queues are short and a few very long, so the model also gets their logarithm.
        state = self.embed(torch.cat([batch.x, queue.log1p()[:, None], batch.router[batch.batch]], dim=1))
        for messages in self.rounds:
            state = state + messages(state, batch.edge_index, links)
        share, packets = self.change(state).unbind(1)
        return nn.functional.softplus(queue * (1 + share / 4) + 5 * packets)


def train(model: Forecast, samples: list[Data]) -> None:
    loader = DataLoader(samples, batch_size=32, shuffle=True)
    optimiser = torch.optim.Adam(model.layers.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, max_lr=0.005, total_steps=EPOCHS * len(loader))
    for _ in range(EPOCHS):
        for batch in loader:
            optimiser.zero_grad()
            nn.functional.huber_loss(model.queue_ahead(batch), batch.y, delta=3).backward()
            optimiser.step()
            schedule.step()


def errors(guess: Tensor, truth: Tensor) -> str:
    return f"{(guess - truth).square().mean().sqrt():8.2f} {(guess - truth).abs().mean():6.2f}"


def main(out: Path) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    # The link is followed once, so that the parameters and all chunks are of one generation.
    cache = (out / "mlready/congestion_graph/standard").resolve(strict=True)
    queue = json.loads((cache / "norm_params.json").read_text("utf-8"))["switch"]["queue_depth"]
    samples = graphs(cache / "train")
    model = Forecast(samples[0], queue["shift"], queue["scale"])
    train(model, samples)

    print(f"{'error in packets':16} {'model':>15} {'queue stays':>15}")
    print(f"{'':16}" + f" {'RMSE':>8} {'MAE':>6}" * 2)
    for split in json.loads((cache / "cache.json").read_text("utf-8"))["rows"]:
        if split != "train":
            batch = Batch.from_data_list(graphs(cache / split))
            with torch.no_grad():
                print(
                    f"{split:16} {errors(model.queue_ahead(batch), batch.y)} {errors(model.queue_now(batch), batch.y)}"
                )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
