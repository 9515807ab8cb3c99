"""Files that are too large to fetch whole: what is fetched of them, and that it is right."""

import io
import json
import shutil
from pathlib import Path
from typing import Any

import netloom
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from netloom import NetloomError
from numpy.testing import assert_array_equal
from places import RELEASED
from relay import Relay
from stores import Server, on_one_store

X = np.arange(6000 * 500 * 2, dtype=np.float32).reshape(6000, 500, 2)
ROW_BYTES = X[0].nbytes
GROUP_ROWS = 8192

pytestmark = on_one_store


@pytest.fixture(scope="module")
def wide(server: Server, others: netloom.Dataset, tmp_path_factory: pytest.TempPathFactory) -> str:
    """A tensor cache whose x is X."""
    folder = Path(shutil.copytree(others.cache("leading").path, tmp_path_factory.mktemp("wide") / "cache"))
    np.save(folder / "nconst_2/x_train.npy", X)
    described = json.loads((folder / "cache.json").read_text())
    described["rows"]["train"] = len(X)
    (folder / "cache.json").write_text(json.dumps(described))
    return server.copy(folder)


def test_an_array_in_a_bucket_is_indexed_as_numpys_is(store: Server, wide: str) -> None:
    (chunk,) = netloom.Cache(wide).arrays("train")
    x, at, some = chunk["x"], np.s_, np.arange(len(X)) % 1000 == 3
    indices: list[Any] = [
        *[7, -1, np.int64(3), at[5:9], at[9:5], at[-3:], at[5990:7000], at[40:3:-7], at[::-1500], at[100:5000:3]],
        *[
            [5, 2, 5, -6000],
            [],
            np.array([[1, 5999], [0, 1]], np.uint16),
            some,
            at[some, 3],
            at[4, 2, 1],
            at[2:4, None],
        ],
        *[at[[1, 9], :, [0, 1]], at[3, :, [0, 1]], at[2:5, X[0, :, 0] < 9], at[..., 0], (), None, X[..., 0] == 4000],
    ]

    assert (x.shape, x.dtype, len(x), x.ndim) == (X.shape, X.dtype, len(X), X.ndim)
    for index in indices:
        assert_array_equal(x[index], X[index], strict=True, err_msg=str(index))
    assert_array_equal(np.stack(list(x)), X)
    assert_array_equal(chunk["y"] + 1, np.arange(len(chunk["y"])) + 1)
    for index in 6000, [0, -6001], some[1:]:
        with pytest.raises(IndexError):
            x[index]


def test_only_the_rows_that_are_asked_for_are_fetched(wide: str, relay: Relay) -> None:
    (chunk,) = netloom.Cache(wide).arrays("train")
    assert sum(relay.fetched("x_train.npy")) <= 4096

    relay.requests.clear()
    chunk["x"][3000:3012]
    chunk["x"][[10, 5000, 12]]
    assert [request.bytes / ROW_BYTES for request in relay.requests] == [12, 3, 1]


def test_samples_come_in_bounded_stretches_of_which_each_is_fetched_once(wide: str, relay: Relay) -> None:
    samples = netloom.Cache(wide).samples("train")
    first = next(samples)
    assert sum(relay.fetched(".npy")) < 5 << 20 < X.nbytes / 4

    assert_array_equal([sample["x"] for sample in [first, *samples]], X)
    assert sum(relay.fetched("x_train.npy")[1:]) == X.nbytes
    assert len(relay.requests) < len(X) / 50


def telemetry(episodes: int, groups: int) -> bytes:
    """A part of the short shard, which has episodes from 4 on. Its two columns of noise do not compress."""
    rows = episodes * groups * GROUP_ROWS
    noise = np.random.default_rng(episodes).random((2, rows))
    table = pa.table({"episode_id": np.repeat(np.arange(4, 4 + episodes, dtype=np.int32), rows // episodes)})
    table = table.append_column("a", [noise[0]]).append_column("b", [noise[1]])
    content = io.BytesIO()
    pq.write_table(table, content, row_group_size=GROUP_ROWS, use_dictionary=False)
    return content.getvalue()


def with_part(folder: Path, content: bytes) -> Path:
    """Leaves only the short shard committed, with this as its `events`."""
    (folder / "data/_commits/part-00000.json").unlink()
    shutil.rmtree(folder / "mlready")
    (folder / "data/events/part-00001.parquet").write_bytes(content)
    file = folder / "data/_commits/part-00001.json"
    commit = json.loads(file.read_text())
    commit["files"]["events"] |= {"bytes": len(content), "rows": pq.read_metadata(io.BytesIO(content)).num_rows}
    file.write_text(json.dumps(commit))
    return folder


def test_a_large_part_is_fetched_by_column_and_a_piece_at_a_time(
    store: Server, relay: Relay, released_copy: Path
) -> None:
    content = telemetry(episodes=2, groups=150)
    data = netloom.open(store.copy(with_part(released_copy, content)), partial=True)

    assert next(data.batches("events", batch_size=10)).num_rows == 10
    assert sum(relay.fetched("events/part-00001.parquet")) < len(content) / 2
    relay.requests.clear()
    assert data.table("events", columns=["a"]) == pq.read_table(io.BytesIO(content), columns=["a"])
    assert sum(relay.fetched("events/part-00001.parquet")) < len(content) * 0.6


def test_a_part_that_growth_replaces_between_two_ranges_gives_no_rows(
    store: Server, relay: Relay, released_copy: Path
) -> None:
    """The first two ranges are the footer, for the schema and again for the rows."""
    address = store.copy(with_part(released_copy, telemetry(episodes=2, groups=2)))
    data = netloom.open(address, partial=True)

    def grow(method: str, path: str) -> None:
        if method == "GET" and len(relay.fetched("events/part-00001.parquet")) == 2:
            store.put(f"{address}/data/events/part-00001.parquet", telemetry(episodes=4, groups=2))

    relay.before = grow
    with pytest.raises(NetloomError, match="events/part-00001.parquet: was replaced while it was read"):
        next(data.batches("events", columns=["a"]))


def test_opening_takes_two_requests_for_each_commit(store: Server, relay: Relay) -> None:
    netloom.open(store.copy(RELEASED / "dataset"))

    assert sum("/part-" in request.path for request in relay.requests) == 2 * 2
    assert not relay.fetched(".parquet")
