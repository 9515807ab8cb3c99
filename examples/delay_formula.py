"""Each flow's delay if every link were an M/M/1/K queue: Poisson arrivals, exponential sendings, and room for K packets."""

from dataclasses import dataclass

import numpy as np
from delay_networks import Floats, Indices, Network

ROUNDS = 30


def mm1k(load: Floats, room: Floats) -> tuple[Floats, Floats]:
    """The share of packets that is lost, and the mean number that an admitted packet finds ahead of it.

    The chance of holding n packets goes as load^n. Summing these needs no special case at a load of 0 or 1.
    """
    held = np.arange(room.max() + 1)
    exponent = np.where(held <= room[:, None], held * np.log(np.maximum(load, 1e-12))[:, None], -np.inf)
    odds = np.exp(exponent - exponent.max(1, keepdims=True))
    admitting = odds * (held < room[:, None])
    return (odds - admitting).sum(1) / odds.sum(1), admitting @ held / admitting.sum(1)


def total(index: Indices, values: Floats, size: int) -> Floats:
    return np.bincount(index, values, size).astype(np.float64)


@dataclass(frozen=True)
class Solution:
    hop_load: Floats  # the share of the link's capacity that the flow asks for, after its losses upstream
    sending: Floats  # by link: the seconds that its mean packet takes
    ahead: Floats  # by link: the packets that an admitted one waits for


def solve(net: Network) -> Solution:
    """Loss thins the load downstream, which changes the loss there, so this iterates to the fixed point."""
    links, link = len(net.capacity), net.hop_link
    # K is one queue's buffer. The sum over a port's queues errs more on validation, since they seldom fill together.
    room = np.ones(links)
    np.maximum.at(room, link, net.buffer[net.hop_queue])
    load = offered = net.rate[net.hop_flow] / net.capacity[link]
    for _ in range(ROUNDS):
        loss, ahead = mm1k(total(link, load, links), room)
        kept = np.log1p(-loss[link])
        before = kept.cumsum() - kept
        load = (load + offered * np.exp(before - before[np.arange(len(link)) - net.hop_place])) / 2
    packets = total(link, load / net.packet_bits[net.hop_flow], links)
    return Solution(load, total(link, load, links) / np.maximum(packets, 1e-30) / net.capacity, ahead)


def unloaded(net: Network) -> Floats:
    """Each flow's delay in an empty network: its own sendings, and propagation."""
    hops = net.packet_bits[net.hop_flow] / net.capacity[net.hop_link] + net.latency[net.hop_link]
    return total(net.hop_flow, hops, len(net.rate))


def waiting(net: Network) -> Floats:
    """Each flow's time behind other packets."""
    solution = solve(net)
    return total(net.hop_flow, (solution.ahead * solution.sending)[net.hop_link], len(net.rate))
