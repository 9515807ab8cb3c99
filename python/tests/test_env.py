"""The environment, on its real process."""

import subprocess

import gymnasium
import netloom
import numpy as np
import policies
import psutil
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

SWEEP = """
engine: {engine}
steps: 40
replicates: 4
splits: {{train: 0.5, validation: 0.25, test: 0.25}}
design: {{topology: [waxman, grid], size: [6, 9], load_level: heavy}}
routers: [learned]
levels: {{router: {{learned: {{policy: yet_to_be_trained, every: 8}}}}}}
"""


def write(folder, engine="slotted"):
    (folder / "sweep.yaml").write_text(SWEEP.format(engine=engine))
    return folder / "sweep.yaml"


@pytest.fixture(scope="module")
def sweep(tmp_path_factory):
    return write(tmp_path_factory.mktemp("env"))


@pytest.fixture(scope="module")
def env(sweep):
    with netloom.Env(sweep) as opened:
        yield opened


def children():
    return set(psutil.Process().children(recursive=True))


@pytest.mark.filterwarnings("ignore:.*(symmetric and normalized|not having a spec)")
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("engine", ["slotted", "packet"])
@pytest.mark.parametrize("action", ["weights", "scores"])
def test_gymnasium_accepts_it_and_every_observation_is_in_its_space(tmp_path, engine, action):
    with netloom.Env(write(tmp_path, engine), action=action) as env:
        check_env(env)
        for episode_id in env.episodes:
            env.reset(options={"episode_id": episode_id})
            steps = [env.step(env.action_space.sample()) for _ in range(5)]
            assert all(step[0] in env.observation_space for step in steps)
            assert [step[2:4] for step in steps] == [(False, False)] * 4 + [(False, True)]


def test_under_tcp_a_policy_sees_the_flows_and_routes_their_acknowledgements_too(tmp_path):
    (tmp_path / "sweep.yaml").write_text("""
        engine: packet
        steps: 40
        design: {topology: leaf_spine, size: 6, traffic_profile: web, load_level: light, dynamics_level: static}
        network: {delays: 10us, hosts: {per_edge_node: 2, rate: 100Mbps, delay: 1us}}
        routers: [learned]
        levels:
          router: {learned: {policy: yet_to_be_trained, every: 40}}
          traffic_profile: {web: {transport: newreno, transfer_size: 2kB}}
    """)
    with netloom.Env(tmp_path / "sweep.yaml", action="scores") as env:
        env.reset(seed=0)
        env.action_space.seed(0)
        observation, *_ = env.step(env.action_space.sample())

        assert len(env.network.flow_source) == len(observation["offered"]) == 2 * (6 + 8)
        assert observation["dropped"] == 0
        on_their_way = observation["in_transit"] + observation["queue_depth"].sum()
        assert observation["offered"].sum() == observation["delivered"] + on_their_way > 0


def test_no_reset_starts_a_process_even_within_an_episode(env, monkeypatch):
    before = children()
    monkeypatch.delattr(subprocess, "Popen")
    drawn = set()
    for seed in range(60):
        drawn.add(env.reset(seed=seed)[1]["episode_id"])
        for _ in range(seed % 6):
            env.step(None)
    assert drawn == set(env.episodes)
    assert children() == before


def test_it_plays_its_own_split_and_no_other(env, sweep):
    with netloom.Env(sweep, split="test") as held_out:
        assert (len(env.episodes), len(held_out.episodes)) == (8, 4)
        with pytest.raises(netloom.NetloomError, match="is not one of the 8 in the split train"):
            env.reset(options={"episode_id": held_out.episodes[0]})


def test_a_padded_action_is_the_action_for_the_episodes_own_links(env):
    weights = np.random.default_rng(0).uniform(1, 9, env.action_space.shape)
    env.reset(options={"episode_id": env.episodes[0]})
    links = env.network.links
    assert links < len(weights)
    padded = env.step(weights)
    env.reset(options={"episode_id": env.episodes[0]})
    assert data_equivalence(env.step(weights[:links]), padded, exact=True)
    assert padded[0]["capacity"][:links].all() and not padded[0]["capacity"][links:].any()


def test_a_refused_action_changes_nothing(env):
    env.reset(seed=1)
    expected = env.step(None)
    env.reset(seed=1)
    with pytest.raises(netloom.NetloomError, match="The weight of link 0 is NaN"):
        env.step(np.full(env.network.links, np.nan))
    with pytest.raises(netloom.NetloomError, match=r"The shape of weights is \[3\]"):
        env.step([1, 2, 3])
    assert data_equivalence(env.step(None), expected, exact=True)


def test_the_reward_is_minus_the_loss_or_the_callers_own(env, sweep):
    env.reset(options={"episode_id": env.episodes[-1]})
    steps = [env.step(None) for _ in range(5)]
    assert [step[1] for step in steps] == [-s["dropped"] / (s["dropped"] + s["delivered"]) for s, *_ in steps]
    assert min(step[1] for step in steps) < 0
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(None)
    with netloom.Env(sweep, reward=lambda network, observation: float(observation["delivered"])) as own:
        played = own.play(policies.Fixed(), own.episodes[0])
    assert played["reward"] == played["delivered"] > 0


def test_a_process_that_dies_is_an_error_and_not_a_hang_and_a_reset_replaces_it(sweep):
    before = children()
    env = netloom.Env(sweep)
    env.reset(seed=0)
    expected = env.step(None)
    [process] = children() - before
    process.kill()
    with pytest.raises(netloom.NetloomError, match="netloom env has ended"):
        env.step(None)
    env.reset(seed=0)
    assert data_equivalence(env.step(None), expected, exact=True)
    env.close()
    env.close()
    assert children() == before


@pytest.mark.parametrize(
    ("keywords", "words"),
    [({"split": "tset"}, 'Did you mean "test"'), ({"every": 0}, "0 is not from 1"), ({"action": "x"}, "must be")],
)
def test_what_cannot_be_is_refused_with_the_commands_message(sweep, keywords, words):
    with pytest.raises(netloom.NetloomError, match=words):
        netloom.Env(sweep, **keywords)


def test_the_vector_form_steps_and_resets_as_gymnasiums_own_does(sweep):
    ours = netloom.VectorEnv(sweep, 2, action="scores")
    theirs = gymnasium.vector.SyncVectorEnv([lambda: netloom.Env(sweep, action="scores")] * 2)
    try:
        assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
        assert data_equivalence(ours.reset(seed=3), theirs.reset(seed=3), exact=True)
        for _ in range(14):
            actions = ours.action_space.sample()
            assert data_equivalence(ours.step(actions), theirs.step(actions), exact=True)
        assert [network.seed for network in ours.networks] == [network.seed for network in theirs.get_attr("network")]
    finally:
        ours.close()
        theirs.close()
