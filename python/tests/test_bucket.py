"""What is read from a bucket, held against what is read from the folder."""

import json
import socket
import traceback
from pathlib import Path
from typing import Any

import netloom
import pytest
import torch
from netloom import NetloomError
from numpy.testing import assert_equal
from places import RELEASED
from relay import Relay
from same_reads import assert_same
from stores import KEY, SECRET, Server, on_one_store, settings
from tapped_runs import TappedRun
from torch.utils.data import ChainDataset, DataLoader
from torch_geometric.loader import DataLoader as GraphLoader

pytestmark = pytest.mark.filterwarnings(
    "ignore:This process .* is multi-threaded", "ignore:This DataLoader will create"
)


@pytest.fixture(scope="session")
def released(server: Server) -> str:
    return server.copy(RELEASED / "dataset")


def test_a_copy_in_a_bucket_reads_as_the_folder_does(store: Server, released: str) -> None:
    data = netloom.open(f"{released}/")

    assert_same(data, netloom.open(RELEASED / "dataset"))
    assert data.path == released
    generation = data.cache("flow_delay").path
    assert (
        generation == f"{released}/mlready/flow_delay/{(RELEASED / 'dataset/mlready/flow_delay/standard').readlink()}"
    )
    assert netloom.Cache(f"{released}/mlready/flow_delay/standard").path == netloom.Cache(generation).path == generation


@on_one_store
def test_a_copy_that_followed_the_links_and_has_inputs_reads_so_too(store: Server, runs: dict[str, TappedRun]) -> None:
    run = runs["slotted"]
    address = store.copy(run.folder, follow_links=True)
    for scratch in "data/_staging/writer/part-00009.json", "mlready/.work/standard/cache.json":
        store.put(f"{address}/{scratch}", b"{}")
    data = netloom.open(address)

    assert_same(data, run.data)
    live = [list(it.cache("queue_forecast").samples(run.steps)) for it in (data, run.data)]
    assert live[0]
    assert_equal(*live)


@on_one_store
def test_caches_of_several_chunks_read_and_shuffle_as_in_the_folder(store: Server, others: netloom.Dataset) -> None:
    data = netloom.open(store.copy(others.path))

    def shuffled(source: netloom.Dataset) -> list[int]:
        torch.manual_seed(1)
        return [int(sample["keep"]["id"]) for sample in source.cache("leading").torch("train", shuffle=True)]

    assert_same(data, others)
    assert shuffled(data) == shuffled(others)


def test_forked_workers_read_beside_their_parent(store: Server, released: str) -> None:
    data = netloom.open(released)
    windows, graphs = data.cache("queue_forecast").torch("unseen"), data.cache("route_delay").graphs("unseen")
    loader = DataLoader(windows, batch_size=None, num_workers=2, multiprocessing_context="fork", timeout=120)
    batches = GraphLoader(graphs, batch_size=4, num_workers=2, multiprocessing_context="fork", timeout=120)

    for _ in range(2):
        assert [it["x"].tolist() for it in loader] == [it["x"].tolist() for it in windows] != []
        forked = [it.flow_x.tolist() for batch in batches for it in batch.to_data_list()]
        assert sorted(forked) == sorted(it.flow_x.tolist() for it in graphs) != []


@on_one_store
def test_spawned_workers_give_each_sample_of_every_kind_once(store: Server, released: str) -> None:
    def samples(data: netloom.Dataset) -> ChainDataset:
        caches = map(data.cache, ("flow_delay", "queue_forecast", "congestion_graph"))
        return ChainDataset([cache.torch("unseen", shuffle=True) for cache in caches])

    loader = DataLoader(samples(netloom.open(released)), None, num_workers=2, multiprocessing_context="spawn")

    assert sorted(map(str, loader)) == sorted(map(str, samples(netloom.open(RELEASED / "dataset"))))


@on_one_store
def test_a_lost_or_damaged_object_is_named(store: Server) -> None:
    address = store.copy(RELEASED / "dataset")
    data = netloom.open(address)
    tensor = data.cache("queue_forecast")
    store.delete(f"{address}/data/events/part-00001.parquet")
    store.put(f"{address}/data/flow_summary/part-00001.parquet", b"not Parquet")
    whole = (RELEASED / "dataset/mlready/queue_forecast/standard/full/x_test.npy").read_bytes()
    store.put(f"{tensor.path}/full/x_test.npy", whole[:-1])
    (train,) = tensor.arrays("train")
    store.delete(f"{tensor.path}/full/x_train.npy")

    with pytest.raises(NetloomError, match="^s3://.*events/part-00001.parquet: is missing. Run `netloom verify"):
        data.table("events")
    with pytest.raises(NetloomError, match="flow_summary/part-00001.parquet: cannot be read"):
        data.table("flow_summary")
    with pytest.raises(NetloomError, match="x_test.npy: cannot be read .it is shorter than its header says"):
        next(tensor.samples("test"))
    with pytest.raises(NetloomError, match="x_train.npy: is missing.*open the cache again"):
        train["x"][0]
    with pytest.raises(NetloomError, match="data: has neither data/_commits nor mlready"):
        netloom.open(f"{address}/data")
    with pytest.raises(NetloomError, match="other: is no folder"):
        netloom.open(f"{address}/other")


@on_one_store
def test_a_manifest_that_is_replaced_while_it_is_fetched_is_fetched_again(store: Server, relay: Relay) -> None:
    address = store.copy(RELEASED / "dataset")
    longer = [json.dumps(json.loads((RELEASED / "dataset/data/manifest.json").read_text()), indent=20).encode()]

    def replace(method: str, path: str) -> None:
        if method == "GET" and path.endswith("manifest.json") and longer:
            store.put(f"{address}/data/manifest.json", longer.pop())

    relay.before = replace

    assert netloom.open(address).complete
    assert len(relay.fetched("manifest.json")) == 2


def refusal(address: Any, opener: Any = netloom.open) -> str:
    """The message. Nothing that Python would print of the error has a key in it."""
    with pytest.raises(NetloomError) as raised:
        opener(address)
    printed = "".join(traceback.format_exception(raised.value))
    assert not any(secret in printed for secret in [KEY, *SECRET.split("/")[1:]])
    return str(raised.value)


@pytest.mark.parametrize("setting", ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"])
def test_a_wrong_key_is_named_as_the_cause(
    store: Server, released: str, setting: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    data = netloom.open(released)
    monkeypatch.setenv(setting, store.settings[setting] + "x")

    for message in refusal(released), refusal(released, netloom.Cache), refusal("events", data.table):
        assert f"the store at http://127.0.0.1:{store.port} refuses access" in message
        assert setting in message


@pytest.mark.parametrize("address", ["s3://absent", "s3://absent/demo"])
def test_a_missing_bucket_is_named_as_the_cause(store: Server, address: str) -> None:
    for opener in netloom.open, netloom.Cache:
        assert refusal(address, opener).startswith(f"{address}: the store at http://127.0.0.1:{store.port} has no such")


@on_one_store
def test_a_store_that_fails_is_asked_again_and_never_taken_for_a_missing_commit(released: str, relay: Relay) -> None:
    failures = [503]
    relay.before = lambda method, path: failures.pop() if path.endswith("part-00001.json") and failures else None
    assert netloom.open(released).complete
    assert not failures

    relay.before = lambda method, path: 500 if path.endswith("part-00001.json") else None
    with pytest.raises(NetloomError, match="part-00001.json: the store at .* failed"):
        netloom.open(released, partial=True)


@pytest.fixture
def dead_endpoint(monkeypatch: pytest.MonkeyPatch) -> Any:
    """A port that is ours, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        named = settings(held.getsockname()[1])
        for name, value in named.items():
            monkeypatch.setenv(name, value)
        yield named["AWS_ENDPOINT_URL"]


def test_a_dead_endpoint_is_named_as_the_cause(dead_endpoint: str) -> None:
    assert refusal("s3://datasets/demo").startswith(f"s3://datasets/demo: the store at {dead_endpoint} does not answer")


@on_one_store
def test_a_dataset_keeps_to_the_endpoint_for_s3_that_it_was_opened_with(
    server: Server, released: str, dead_endpoint: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("AWS_ENDPOINT_URL_S3", server.settings["AWS_ENDPOINT_URL"])
    data = netloom.open(released)
    monkeypatch.delenv("AWS_ENDPOINT_URL_S3")

    assert data.cache("flow_delay").kind == "table"


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("gs://datasets/demo", 'The scheme "gs" is not supported'),
        (f"s3a://{KEY}:{SECRET}@datasets/demo", 'The scheme "s3a" is not supported'),
        (f"s3://{KEY}:{SECRET}@datasets/demo", "has a user or a password"),
        (f"s3://{KEY}@datasets/demo", "has a user or a password"),
        (f"s3://datasets/demo?secret_key={SECRET}", "takes no host, port or options"),
        ("s3://store:9000/datasets", "takes no host, port or options"),
        ("s3://", "is not of the form s3://bucket/prefix"),
        ("s3://datasets/a/../b", 'has an empty name, "." or ".."'),
        (Path(f"s3://{KEY}:{SECRET}@datasets/demo"), "as a str: a Path drops a slash"),
    ],
)
def test_another_form_of_address_is_refused(dead_endpoint: str, address: str | Path, message: str) -> None:
    assert message in refusal(address)
    assert message in refusal(address, netloom.Cache)


def test_an_endpoint_with_a_password_is_refused(dead_endpoint: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("AWS_ENDPOINT_URL", dead_endpoint.replace("//", f"//{KEY}:{SECRET}@"))

    assert refusal("s3://datasets/demo").startswith("AWS_ENDPOINT_URL: must be like")
