"""Message passing between flows, queues and links, after RouteNet. It learns by what factor the formula's waits are off.

No input has a unit, and a queue weighs its flows by their load. So neither the links' speed nor the size of the graph
has to be as in training.
"""

import numpy as np
import torch
from delay_formula import mm1k, solve, total, unloaded
from delay_networks import SCHEDULERS, Network
from numpy.typing import ArrayLike
from torch import Tensor, nn
from torch_geometric.data import HeteroData
from torch_geometric.utils import scatter

WIDTH = 32
HOP_FEATURES, QUEUE_FEATURES = 5, 11


def floats(*columns: ArrayLike) -> Tensor:
    return torch.from_numpy(np.column_stack(columns)).float()


def graph(net: Network) -> HeteroData:
    """The model's inputs, for the queues that some flow uses."""
    formula = solve(net)
    load, flow, link, links = formula.hop_load, net.hop_flow, net.hop_link, len(net.capacity)
    used, queue = np.unique(net.hop_queue, return_inverse=True)
    of_link, queues = net.queue_link[used], len(used)

    queue_load, link_load = total(queue, load, queues), total(link, load, links)
    before = queue_load.cumsum() - queue_load
    lower_queues = before - before[np.searchsorted(of_link, of_link)]
    # An on-off flow adds this variance to its link's load, for about so many sendings at a time.
    on, off = net.mean_on[flow], net.mean_off[flow]
    variance = load**2 * off / np.maximum(on, 1e-30)
    burst = variance * on * off / np.maximum(on + off, 1e-30) / formula.sending[link]
    # Packets that come over one link are already spaced out, the more so the slower it is.
    came_by = np.where(net.hop_place > 0, np.roll(link, 1), -1)
    stream = np.unique(link * (links + 1) + came_by, return_inverse=True)[1]
    spaced = (came_by >= 0) * total(stream, load, len(load))[stream] / np.maximum(link_load[link], 1e-30)
    speed_up = (came_by >= 0) * np.log(net.capacity[link] / net.capacity[came_by])
    scheduler = np.array(SCHEDULERS)[net.scheduler[of_link]]

    data = HeteroData()
    data["link"].num_nodes = links
    data["queue"].x = floats(
        queue_load,
        link_load[of_link],
        lower_queues,
        net.share[used],
        np.log1p(formula.ahead[of_link]),
        np.log1p(mm1k(queue_load, net.buffer[used])[1]),
        np.sqrt(total(queue, variance, queues)),
        np.log1p(total(queue, burst, queues)),
        *(scheduler == kind for kind in ["fifo", "priority", "drr"]),
    )
    data["queue", "link"].edge_index = torch.from_numpy(np.stack([np.arange(queues), of_link]))
    hops = data["flow", "queue"]
    hops.edge_index = torch.from_numpy(np.stack([flow, queue]))
    hops.x = floats(load, np.sqrt(variance), np.log1p(burst), spaced, speed_up)
    hops.place = torch.from_numpy(net.hop_place)
    hops.part = floats(load / np.maximum(queue_load[queue], 1e-30))
    hops.wait = floats((formula.ahead * formula.sending)[link])
    data["flow"].num_nodes = len(net.rate)
    data["flow"].unloaded, data["flow"].y = floats(unloaded(net)), floats(net.delay)
    return data


def perceptron(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, WIDTH), nn.SiLU(), nn.Linear(WIDTH, outputs))


class DelayModel(nn.Module):
    def __init__(self, rounds: int) -> None:
        super().__init__()
        self.rounds = rounds
        self.hop, self.queue = perceptron(HOP_FEATURES, WIDTH), perceptron(QUEUE_FEATURES, WIDTH)
        self.along_path = nn.GRUCell(WIDTH, WIDTH)
        self.from_flows, self.from_link = perceptron(2 * WIDTH, WIDTH), perceptron(2 * WIDTH, WIDTH)
        self.factor = nn.Sequential(perceptron(3 * WIDTH, WIDTH), nn.SiLU(), nn.Linear(WIDTH, 1))

    def forward(self, data: HeteroData) -> Tensor:
        """Each flow's mean delay in seconds."""
        hops, link = data["flow", "queue"], data["queue", "link"].edge_index[1]
        flow, queue = hops.edge_index
        own, queues = self.hop(hops.x), self.queue(data["queue"].x)
        places = [(hops.place == place).nonzero()[:, 0] for place in range(hops.place.max() + 1)]
        arriving = torch.zeros_like(own)
        for _ in range(self.rounds):
            # A flow arrives at each hop with a state that the queues before it have shaped.
            met, arriving = own + queues[queue], torch.zeros_like(own)
            for here in places[1:]:
                arriving[here] = self.along_path(met[here - 1], arriving[here - 1])
            mix = scatter(hops.part * (arriving + own), queue, dim_size=len(queues))
            queues = queues + self.from_flows(torch.cat([queues, mix], 1))
            port = scatter(data["queue"].x[:, :1] * queues, link)
            queues = queues + self.from_link(torch.cat([queues, port[link]], 1))
        waits = hops.wait * self.factor(torch.cat([own, arriving, queues[queue]], 1)).exp()
        delay: Tensor = data["flow"].unloaded + scatter(waits, flow)
        return delay
