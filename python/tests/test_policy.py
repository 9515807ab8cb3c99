"""Policies as routers in real runs, beside the same policies in the environment."""

import json
import os
import re
import subprocess
import time

import netloom
import numpy as np
import policies
import psutil
import pyarrow.compute as pc
import pytest

EVERY = 5

HANGS = r"""
sleep 600 &
echo $$ $! >.pids
echo last words >&2
printf '\0NL1\20\0\0\0\0\0\0\0{"type":"ready"}\0NL1\17\0\0\0\0\0\0\0{"type":"keep"}'
wait
"""
"""Answers once. Its short timeout is also for its start, which Python could miss on a busy machine."""

pytestmark = pytest.mark.filterwarnings("ignore:links.csv")


def command(*arguments):
    return [os.environ["NETLOOM_COMMAND"], *map(str, arguments)]


def run(sweep):
    arguments = command("run", sweep, "--out", sweep.parent / "out", "--simulators", 2)
    return subprocess.run(arguments, capture_output=True, text=True, timeout=300, check=False)


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def leaves_no_process(policy):
    pids = [int(pid) for pid in (policy / ".pids").read_text().split()]
    assert pids
    until(lambda: not any(map(is_running, pids)))


@pytest.fixture(scope="module", params=["slotted", "packet"])
def sweep(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    routers = {"tuned": {"weights": "weights.csv"}}
    for name in ["Fixed", "Chatty", "Reactive", "LateRandom"]:
        routers[name.lower()] = {"policy": policies.install(folder, name).name, "every": EVERY}
    sweep = policies.write_sweep(folder, routers, engine=request.param)
    done = run(sweep)
    assert done.returncode == 0, done.stderr
    return sweep


def rows(sweep, table, router, episode_id=None):
    found = netloom.open(sweep.parent / "out").table(table).filter(pc.field("router") == router)
    return found if episode_id is None else found.filter(pc.field("episode_id") == episode_id)


def assert_equal_rows(ours, theirs):
    assert ours.num_rows > 0
    for name in set(ours.column_names) - {"router"}:
        np.testing.assert_equal(ours[name].to_pylist(), theirs[name].to_pylist(), err_msg=name)


@pytest.mark.parametrize("router", ["fixed", "chatty"])
def test_fixed_weights_give_the_rows_of_the_weights_router_whatever_the_policy_prints(sweep, router):
    data = netloom.open(sweep.parent / "out")
    tables = [table for table in data.tables if "router" in data.table(table).column_names]
    assert len(tables) >= 6
    for table in tables:
        assert_equal_rows(rows(sweep, table, router), rows(sweep, table, "tuned"))
    assert rows(sweep, "router_summary", "reactive")["dropped"] != rows(sweep, "router_summary", "tuned")["dropped"]


def by_link(links, name):
    both = [np.array(links[f"{name}_{way}"].to_pylist()) for way in ["uv", "vu"]]
    return np.stack(both, axis=-1).reshape(links.num_rows, -1)


def test_an_episode_in_the_environment_has_the_rows_of_the_same_policy_in_the_dataset(sweep):
    policy = policies.Reactive()
    with netloom.Env(sweep) as env:
        for episode_id in env.episodes:
            observation, _ = env.reset(options={"episode_id": episode_id})
            policy.begin(env.network)
            seen, truncated = [], False
            while not truncated:
                observation, _, _, truncated, info = env.step(policy.act(env.network, observation))
                seen.append(observation)

            steps = rows(sweep, "network_telemetry", "reactive", episode_id)
            links = rows(sweep, "link_telemetry", "reactive", episode_id)
            flows = rows(sweep, "flow_telemetry", "reactive", episode_id).sort_by([("step", "ascending")])
            column = {name: np.array(steps[name].to_pylist()) for name in steps.column_names}
            summed = {name: column[name] for name in ["delivered", "dropped", "node_dropped"]}
            summed |= {"load": by_link(links, "load"), "offered": flows["offered"].to_numpy().reshape(123, -1)}
            last = {name: column[name] for name in ["queue_depth", "in_transit"]}
            if env.network.engine == "packet":
                summed |= {"bits": by_link(links, "bits"), "link_dropped": by_link(links, "dropped")}
                last |= {"link_queued": by_link(links, "queued")}
            starts = np.arange(0, 123, EVERY)
            for name, values in summed.items():
                np.testing.assert_array_equal([one[name] for one in seen], np.add.reduceat(values, starts), name)
            for name, values in last.items():
                np.testing.assert_array_equal([one[name] for one in seen], values[[*(starts[1:] - 1), -1]], name)
            delay = np.add.reduceat(np.nan_to_num(column["mean_delay"]) * column["delivered"], starts)
            np.testing.assert_allclose([one["total_delay"] for one in seen], delay, rtol=1e-12)

            [summary] = rows(sweep, "router_summary", "reactive", episode_id).to_pylist()
            assert summary["route_changes"] > 0 and {"loss_ratio", "p99_delay"} < set(info["summary"])
            assert info["summary"] == {name: summary[name] for name in info["summary"]}
            assert env.play(policy, episode_id).items() > info["summary"].items()


def test_a_policy_sees_the_graph_of_the_dataset_and_the_capacities_in_force(sweep):
    data = netloom.open(sweep.parent / "out")
    episode = data.table("episodes").to_pylist()[0]
    cut, brownout = data.table("events").filter(pc.field("episode_id") == 0).to_pylist()
    with netloom.Env(sweep, every=60) as env:
        env.reset(options={"episode_id": 0})
        observation, *_ = env.step(None)
        network = env.network
    assert [network.link_source[::2].tolist(), network.link_target[::2].tolist()] == [
        episode["edge_u"],
        episode["edge_v"],
    ]
    assert network.flow_sink.tolist() == episode["flow_sink"]
    packets = network.engine == "packet"
    for name in ["capacity", "latency"]:
        stored = episode[f"link_{name}"] if packets else np.repeat(episode[name], 2)
        np.testing.assert_allclose(getattr(network, name), stored)
    left = {(cut["edge_u"], cut["edge_v"]): 0, (brownout["edge_u"], brownout["edge_v"]): 0.25}
    shares = np.repeat([left.get(edge, 1) for edge in zip(episode["edge_u"], episode["edge_v"], strict=True)], 2)
    np.testing.assert_allclose(observation["capacity"], shares * network.capacity)
    sent = observation["bits"] / network.step_s if packets else observation["load"]
    np.testing.assert_allclose(observation["utilisation"], sent / network.capacity / 60)


def test_a_random_policy_that_slips_through_gives_a_dataset_that_verifies(sweep):
    assert pc.sum(rows(sweep, "router_summary", "laterandom")["route_changes"]).as_py() > 50
    subprocess.run(command("verify", sweep.parent / "out"), check=True, capture_output=True, timeout=300)


def test_the_card_names_the_policies_that_the_dataset_does_not_hold(sweep):
    planned = subprocess.run(command("plan", "--json", sweep), check=True, capture_output=True, timeout=300)
    hashes = json.loads(planned.stdout)["policies"]
    card = (sweep.parent / "out/README.md").read_text()
    assert re.findall(r"policy `(\w+)` must be beside.*\n`(\w+)`", card) == list(hashes.items())
    assert len(hashes) == 4


def sweep_of(folder, name, **settings):
    policies.install(folder, name, **settings)
    return policies.write_sweep(folder, {"learned": {"policy": name}})


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Raises", ["ended with status 1 at step 10", "ValueError: no luck"]),
        ("Dies", ["ended with status 134 at step 10"]),
        ("Hangs", ["gave no answer at step 10 within 6s"]),
        ("NotANumber", ["answered wrongly at step 10: the weight of link 0 is NaN"]),
        ("Random", ["is not deterministic", "at step 10 when it was asked again"]),
        ("Unforgetting", ["is not deterministic", "at step 10 when it was asked again"]),
        ("Unseeded", ["is not deterministic", "at step 10 in a second process"]),
    ],
)
def test_a_faulty_policy_fails_by_name_with_its_last_words_before_anything_is_written(tmp_path, name, words):
    settings = {"timeout": "6s", "command": ["sh", "-c", HANGS]} if name == "Hangs" else {"timeout": "100s"}
    failed = run(sweep_of(tmp_path, name, **settings))
    assert failed.returncode == 2
    for expected in [f"The router learned cannot run: the policy {name} ", "last words", *words]:
        assert expected in failed.stderr
    assert "\tat io.netloom" not in failed.stderr
    assert not (tmp_path / "out").exists()
    leaves_no_process(tmp_path / name)


def test_a_policy_that_fails_late_fails_its_episodes(tmp_path):
    policies.install(tmp_path, "RaisesLate")
    failed = run(policies.write_sweep(tmp_path, {"learned": {"policy": "RaisesLate"}}, replicates=1))
    assert failed.returncode == 1
    assert "Episode 0 failed 5 times: the policy RaisesLate ended with status 1 at step 100" in failed.stderr
    assert "ValueError: no luck" in failed.stderr
    assert not list(tmp_path.glob("out/**/*.parquet"))
    leaves_no_process(tmp_path / "RaisesLate")


def test_a_hanging_policy_does_not_outlive_a_netloom_that_is_killed(tmp_path):
    sweep = sweep_of(tmp_path, "StartsAChildAndHangs", timeout="300s")
    with subprocess.Popen(command("run", sweep, "--out", tmp_path / "out")) as netloom_run:
        try:
            until((tmp_path / "StartsAChildAndHangs/.hanging").exists)
        finally:
            netloom_run.kill()
    leaves_no_process(tmp_path / "StartsAChildAndHangs")


@pytest.mark.parametrize(
    ("program", "words"),
    [
        (["no-such-program"], "cannot be started"),
        (["echo", "no protocol"], "ended with status 0 as it started. The end of its standard error:\nno protocol"),
        (["sh", "-c", r"printf '\0NL1\20\0\0\0\0\0\0\0{\042type\042:\042ready\042}debug\n'; cat"], '"debug" came in'),
    ],
)
def test_a_program_without_the_package_is_told_what_it_did(tmp_path, program, words):
    failed = run(sweep_of(tmp_path, "Other", command=program))
    assert failed.returncode == 2
    assert words in failed.stderr
