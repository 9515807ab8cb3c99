import numpy as np
import pytest
from delay_formula import mm1k, solve, unloaded, waiting
from delay_networks import network


@pytest.mark.parametrize(
    ("load", "room", "loss", "ahead"),
    [
        (0, 5, 0, 0),
        (0.5, 1, 1 / 3, 0),  # Erlang's loss formula for one server
        (0.5, 2, 1 / 7, 1 / 3),
        (1, 9, 1 / 10, 4),  # every length is as likely
        (2, 3, 8 / 15, 10 / 7),
        (0.8, 500, 0, 4),  # M/M/1
        (10, 500, 0.9, 499 - 1 / 9),  # load^K is too large for a double
    ],
)
def test_a_queue_has_the_textbook_loss_and_wait(load, room, loss, ahead):
    # A second, longer queue must not change the first.
    lost, found = mm1k(np.array([load, 0.3]), np.array([room, 600]))

    assert (lost[0], found[0]) == pytest.approx((loss, ahead), abs=1e-9)


def two_links(paths, rates, bits):
    episode = {
        "link_capacity": [1000, 2000],
        "link_latency": [0.25, 0.5],
        "link_scheduler": [0, 0],
        "link_queues": [1, 1],
        "queue_share": [np.nan, np.nan],
        "queue_buffer_packets": [3, 2],
        "flow_mean_rate": rates,
        "flow_mean_packet_bits": bits,
    } | dict.fromkeys(["flow_class", "flow_mean_on", "flow_mean_off"], [0] * len(paths))
    return network(episode, [(0, 1), (1, 2)], paths, [np.nan] * len(paths))


def test_loss_upstream_thins_the_load_of_that_flow_alone():
    net = two_links([[0, 1, 2], [1, 2]], rates=[2000, 200], bits=[100, 100])

    assert solve(net).hop_load == pytest.approx([2, 7 / 15, 0.1])
    load = 7 / 15 + 0.1
    second_wait = load / (1 + load) * 0.05
    assert waiting(net) == pytest.approx([10 / 7 * 0.1 + second_wait, second_wait])
    assert unloaded(net) == pytest.approx([0.1 + 0.25 + 0.05 + 0.5, 0.05 + 0.5])


def test_a_flow_waits_for_mean_packets_and_sends_its_own():
    net = two_links([[1, 2], [1, 2]], rates=[600, 400], bits=[100, 400])

    assert waiting(net) == pytest.approx([1 / 3 * (1000 / 7) / 2000] * 2)
    assert unloaded(net) == pytest.approx([0.55, 0.7])
