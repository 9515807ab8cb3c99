"""A dataset that the command wrote into a bucket, held against the one that it wrote into a folder."""

import json
import os

import netloom
import pyarrow.fs
import pyarrow.parquet as pq
import pytest
from same_reads import assert_same
from stores import Server, on_one_store
from tapped_runs import PATIENCE_S, SWEEPS, TappedRun, started

pytestmark = on_one_store


@pytest.fixture(scope="module")
def written(server: Server, tmp_path_factory: pytest.TempPathFactory) -> str:
    address, log = server.address(), tmp_path_factory.mktemp("written") / "log"
    with started(log, "run", str(SWEEPS / "slotted.yaml"), f"--out={address}", **server.settings) as run:
        assert run.wait(PATIENCE_S) == 0, log.read_text()
    return address


def test_the_package_reads_what_it_reads_from_the_folder(
    store: Server, written: str, runs: dict[str, TappedRun]
) -> None:
    assert_same(netloom.open(written), runs["slotted"].data)


def test_pyarrow_alone_reads_the_tables(store: Server, written: str, runs: dict[str, TappedRun]) -> None:
    files = pyarrow.fs.S3FileSystem(endpoint_override=os.environ["AWS_ENDPOINT_URL"], region=os.environ["AWS_REGION"])
    data, folder = f"{written.removeprefix('s3://')}/data", runs["slotted"].folder / "data"
    with files.open_input_file(f"{data}/manifest.json") as file:
        manifest = json.loads(file.read())

    assert manifest["fingerprint"] == json.loads((folder / "manifest.json").read_text())["fingerprint"]
    for table in runs["slotted"].data.tables:
        # As text, NaN equals NaN.
        read = pq.read_table(f"{data}/{table}", filesystem=files)
        assert str(read.to_pydict()) == str(pq.read_table(folder / table).to_pydict())
