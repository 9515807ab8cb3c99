"""Trains a RouteNet-style model of each flow's mean delay, and prints its error beside that of a queueing formula."""

import argparse
import copy
from pathlib import Path

import netloom
import numpy as np
import torch
from delay_formula import unloaded, waiting
from delay_model import DelayModel, graph
from delay_networks import Floats, Network, published, simulated
from seeds import spread
from torch_geometric.data import HeteroData
from torch_geometric.loader import DataLoader


def percent_error(guess: Floats, truth: Floats) -> float:
    """The mean over flows. One that delivered nothing has no delay, and is left out."""
    return float(100 * np.nanmean(np.abs(guess / truth - 1)))


def formula_error(networks: list[Network], factor: float = 1) -> float:
    guess = np.concatenate([unloaded(net) + factor * waiting(net) for net in networks])
    return percent_error(guess, np.concatenate([net.delay for net in networks]))


@torch.no_grad()
def model_error(model: DelayModel, graphs: list[HeteroData]) -> float:
    pairs = [torch.cat([model(batch), batch["flow"].y], 1) for batch in DataLoader(graphs, batch_size=16)]
    return percent_error(*torch.cat(pairs).double().numpy().T)


def train(samples: list[HeteroData], validation: list[HeteroData], rounds: int, epochs: int, seed: int) -> DelayModel:
    """The model as it was after the epoch with the least error on validation."""
    torch.manual_seed(seed)
    model, loader = DelayModel(rounds), DataLoader(samples, batch_size=4, shuffle=True)
    optimiser = torch.optim.AdamW(model.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, max_lr=0.005, total_steps=epochs * len(loader))
    best, least = model, np.inf
    for _ in range(epochs):
        for batch in loader:
            optimiser.zero_grad()
            known = batch["flow"].y.isfinite()
            (model(batch)[known] / batch["flow"].y[known]).log().abs().mean().backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
            optimiser.step()
            schedule.step()
        if (error := model_error(model, validation)) < least:
            best, least = copy.deepcopy(model), error
    return best


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", help="the output folder of sweeps/routenet.yaml")
    parser.add_argument("published", type=Path, nargs="?", help="a folder of scenarios with other results, to test on")
    parser.add_argument("--seeds", type=int, default=1, help="how many models to train")
    parser.add_argument("--epochs", type=int, default=60)
    parser.add_argument("--rounds", type=int, default=3, help="of message passing")
    args = parser.parse_args(arguments)
    torch.set_num_threads(1)

    data = netloom.open(args.out)
    networks = {split: list(simulated(data, split)) for split in data.splits}
    if args.published:
        scenarios = sorted(args.published.glob("*.json")) or parser.error(f"{args.published} has no scenario files")
        networks |= {file.stem: [published(file)] for file in scenarios}
    graphs = {name: [graph(net) for net in nets] for name, nets in networks.items()}
    models = [
        train(graphs["train"], graphs["validation"], args.rounds, args.epochs, seed) for seed in range(args.seeds)
    ]
    # Sendings vary less than the formula assumes, so it also gets one factor on its waits, fitted on train.
    factor = min(np.arange(1, 31) / 20, key=lambda each: formula_error(networks["train"], each))

    print(f"{'% error of mean delay':22} {'flows':>6} {'M/M/1/K':>8} {f'waits x {factor:.2f}':>13}  model")
    for name, nets in networks.items():
        formulas = f"{formula_error(nets):8.1f} {formula_error(nets, factor):13.1f}"
        errors = spread([model_error(model, graphs[name]) for model in models], digits=1)
        print(f"{name:22} {sum(len(net.rate) for net in nets):6} {formulas}  {errors}")


if __name__ == "__main__":
    main()
