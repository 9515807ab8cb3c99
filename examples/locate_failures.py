"""Trains a graph network to tell from one step's telemetry which edges are failed or degraded, beside a set of rules."""

import argparse
from collections import defaultdict
from collections.abc import Callable

import netloom
import torch
from failure_rules import Rules
from failure_scores import best_threshold, measures
from seeds import spread
from torch import Tensor, nn
from torch_geometric.data import Batch, Data
from torch_geometric.loader import DataLoader
from torch_geometric.utils import scatter

WIDTH = 32
ROUNDS = 3


def perceptron(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, WIDTH), nn.ReLU(), nn.Linear(WIDTH, outputs))


class Locator(nn.Module):
    """Links and nodes update each other in turn. It gives each edge the log odds of being impaired."""

    def __init__(self, cache: netloom.Cache) -> None:
        super().__init__()
        self.cache = cache
        nodes, links, routers = (len(cache.features[array]) for array in ["x", "edge_attr", "globals"])
        self.node, self.link = perceptron(2 * nodes + routers, WIDTH), perceptron(4 * links, WIDTH)
        self.to_links = nn.ModuleList(perceptron(3 * WIDTH, WIDTH) for _ in range(ROUNDS))
        self.to_nodes = nn.ModuleList(perceptron(2 * WIDTH, WIDTH) for _ in range(ROUNDS))
        self.odds = perceptron(2 * WIDTH, 1)

    def with_logarithms(self, batch: Batch, array: str) -> Tensor:
        """No packets and one packet look alike once normalised, and the difference matters."""
        return torch.cat([batch[array], self.cache.denormalise(array, batch[array]).log1p()], 1)

    def forward(self, batch: Batch) -> Tensor:
        sender, receiver = batch.edge_index
        nodes = self.node(torch.cat([self.with_logarithms(batch, "x"), batch.globals[batch.batch]], 1))
        # Links 2e and 2e + 1 are the two directions of edge e.
        own = self.with_logarithms(batch, "edge_attr")
        links = self.link(torch.cat([own, own[torch.arange(len(own)) ^ 1]], 1))
        for to_links, to_nodes in zip(self.to_links, self.to_nodes, strict=True):
            links = links + to_links(torch.cat([links, nodes[sender], nodes[receiver]], 1))
            nodes = nodes + to_nodes(torch.cat([nodes, scatter(links, sender, dim_size=len(nodes)) / 4], 1))
        odds: Tensor = self.odds(torch.cat([links, nodes[sender]], 1)).view(-1, 2).sum(1)
        return odds


def train(cache: netloom.Cache, samples: list[Data], epochs: int, seed: int) -> Locator:
    torch.manual_seed(seed)
    model, loader = Locator(cache), DataLoader(samples, batch_size=32, shuffle=True)
    optimiser = torch.optim.AdamW(model.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, max_lr=0.005, total_steps=epochs * len(loader))
    for _ in range(epochs):
        for batch in loader:
            optimiser.zero_grad()
            nn.functional.binary_cross_entropy_with_logits(model(batch), batch.y[::2]).backward()
            optimiser.step()
            schedule.step()
    return model.requires_grad_(False)


def faults(data: netloom.Dataset, batch: Batch) -> tuple[Tensor, Tensor]:
    """By edge, whether it is failed, and whether it is only degraded. The cache says just that it is one of them."""
    graph = batch.batch[batch.edge_index[0, ::2]]
    u, v = batch.edge_index[:, ::2] - batch.ptr[graph]
    episode, step = batch.episode_id[graph], batch.step[graph]
    failed = torch.zeros(len(graph), dtype=torch.bool)
    for event in data.table("events").to_pylist():
        if event["kind"] != "link_degradation":
            hit = (u == event["edge_u"]) & (v == event["edge_v"]) | (u == event["node"]) | (v == event["node"])
            failed |= hit & (episode == event["episode_id"]) & (event["start"] <= step) & (step < event["end"])
    return failed, batch.y[::2].bool() & ~failed


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", help="an output folder with the preset failure_localisation")
    parser.add_argument("--seeds", type=int, default=1, help="how many models to train")
    parser.add_argument("--epochs", type=int, default=6)
    args = parser.parse_args(arguments)
    torch.set_num_threads(1)

    data = netloom.open(args.out)
    cache = data.cache("failure_localisation")
    samples = list(cache.graphs("train"))
    held = {split: Batch.from_data_list(list(cache.graphs(split))) for split in cache.splits if split != "train"}
    scorers: list[Callable[[Batch], Tensor]] = [Rules(cache, Batch.from_data_list(samples))]
    scorers += [train(cache, samples, args.epochs, seed) for seed in range(args.seeds)]
    thresholds = [best_threshold(score(held["validation"]), held["validation"].y[::2].bool()) for score in scorers]

    for split, batch in held.items():
        failed, degraded = faults(data, batch)
        print(f"{split}: of {len(failed)} edges, {failed.sum()} are failed and {degraded.sum()} degraded")
        figures = defaultdict(list)
        for score, threshold in zip(scorers, thresholds, strict=True):
            for name, figure in measures(score(batch), threshold, failed, degraded).items():
                figures[name].append(figure)
        for name, (rules, *models) in figures.items():
            print(f"  {name:28} rules {rules:.3f}  model {spread(models, digits=3)}")


if __name__ == "__main__":
    main()
