"""Trains a small graph network to predict each node's queue five steps ahead.

Usage: python train_congestion.py OUT, where OUT has the preset congestion_graph.
It prints the error on every other split beside that of guessing that the queue stays as it is.
"""

import sys

import netloom
import torch
from torch import Tensor, nn
from torch_geometric.data import Batch, Data
from torch_geometric.loader import DataLoader
from torch_geometric.nn import GINEConv

EPOCHS = 8
WIDTH = 32


def perceptron(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, WIDTH), nn.ReLU(), nn.Linear(WIDTH, outputs))


class Forecast:
    """Two rounds of messages along the links, and then the change of each queue as a share and in packets."""

    def __init__(self, cache: netloom.Cache) -> None:
        self.cache = cache
        nodes, links, routers = (len(cache.features[array]) for array in ["x", "edge_attr", "globals"])
        self.embed = perceptron(nodes + routers + 1, WIDTH)
        self.rounds = [GINEConv(perceptron(WIDTH, WIDTH), edge_dim=2 * links) for _ in range(2)]
        self.change = perceptron(WIDTH, 2)
        self.layers = nn.ModuleList([self.embed, *self.rounds, self.change])

    def queue_now(self, batch: Batch) -> Tensor:
        raw: Tensor = self.cache.denormalise("x", batch.x)
        return raw[:, self.cache.features["x"].index("queue_depth")]

    def queue_ahead(self, batch: Batch) -> Tensor:
        # Links 2e and 2e + 1 are an edge's two directions, so a node hears what it receives and what it sends.
        back = batch.edge_attr[torch.arange(batch.num_edges) ^ 1]
        links = torch.cat([batch.edge_attr, back], dim=1)
        queue = self.queue_now(batch)
        # Most queues are short and a few very long, so the model also gets their logarithm.
        state = self.embed(torch.cat([batch.x, queue.log1p()[:, None], batch.globals[batch.batch]], dim=1))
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


def main(out: str) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    cache = netloom.open(out).cache("congestion_graph")
    model = Forecast(cache)
    train(model, list(cache.graphs("train")))

    print(f"{'error in packets':16} {'model':>15} {'queue stays':>15}")
    print(f"{'':16}" + f" {'RMSE':>8} {'MAE':>6}" * 2)
    for split in cache.splits:
        if split != "train":
            batch = Batch.from_data_list(list(cache.graphs(split)))
            with torch.no_grad():
                print(
                    f"{split:16} {errors(model.queue_ahead(batch), batch.y)} {errors(model.queue_now(batch), batch.y)}"
                )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
