"""Real object stores on loopback, and ways to fill them."""

import json
import os
import random
import shutil
import socket
import subprocess
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import pyarrow.fs
import pytest
from tapped_runs import PATIENCE_S

PROGRAMS = ["minio", "weed"]
KEY, SECRET, REGION, BUCKET = "test-key-id", "test/secret+of-the-key", "us-east-1", "datasets"
_PORTS = range(10_000, 20_000)
"""Below the Java tests' own, and below those that the system may hand to any process before a store has bound them."""

on_one_store = pytest.mark.parametrize("server", PROGRAMS[:1], indirect=True)
"""For what does not depend on the server."""


def settings(port: int) -> dict[str, str]:
    """With these, a client looks nowhere else."""
    return {
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
        "AWS_REGION": REGION,
        "AWS_ACCESS_KEY_ID": KEY,
        "AWS_SECRET_ACCESS_KEY": SECRET,
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    }


class Server:
    def __init__(self, port: int) -> None:
        self.port = port
        self.settings = settings(port)
        with pytest.MonkeyPatch.context() as patch:
            for name, value in self.settings.items():
                patch.setenv(name, value)
            self.files = pyarrow.fs.S3FileSystem(
                access_key=KEY,
                secret_key=SECRET,
                region=REGION,
                scheme="http",
                endpoint_override=f"127.0.0.1:{port}",
                request_timeout=PATIENCE_S,
                allow_bucket_creation=True,
                allow_delayed_open=True,
                background_writes=False,
            )

    def address(self) -> str:
        """A new prefix, with characters that a request must encode."""
        return f"s3://{BUCKET}/runs/é +{uuid.uuid4().hex}"

    def put(self, address: str, content: bytes) -> None:
        with self.files.open_output_stream(address.removeprefix("s3://"), compression=None) as stream:
            stream.write(content)

    def delete(self, address: str) -> None:
        self.files.delete_file(address.removeprefix("s3://"))

    def copy(self, folder: Path, *, follow_links: bool = False) -> str:
        """Gives the copy's address. A link becomes a pointer, or else a copy of what it leads to."""
        address, contents = self.address(), {}
        for parent, folders, files in os.walk(folder, followlinks=follow_links):
            for path in (Path(parent, name) for name in [*folders, *files]):
                key = f"{address}/{path.relative_to(folder).as_posix()}"
                if path.is_file():
                    contents[key] = path.read_bytes()
                elif path.is_symlink() and not follow_links:
                    contents[f"{key}.current"] = f"{path.readlink()}\n".encode()
        with ThreadPoolExecutor(16) as pool:
            list(pool.map(self.put, contents, contents.values()))
        return address


@contextmanager
def serving(program: str, folder: Path) -> Iterator[Server]:
    found = shutil.which(program)
    assert found
    ports = _free_ports(8)
    arguments, environment = _minio(folder, ports) if program == "minio" else _weed(folder, ports)
    log = folder / "log"
    with (
        log.open("w") as output,
        subprocess.Popen(
            [found, *arguments], cwd=folder, env=environment | {"HOME": str(folder)}, stdout=output, stderr=output
        ) as process,
    ):
        try:
            yield _when_ready(ports[0], process, log)
        finally:
            process.kill()
            # SeaweedFS makes these whatever its folder is.
            for port in ports if program == "weed" else []:
                for left in Path("/tmp").glob(f"seaweedfs-*-{port}.sock"):
                    left.unlink(missing_ok=True)


def _minio(folder: Path, ports: list[int]) -> tuple[list[str], dict[str, str]]:
    environment = {"MINIO_ROOT_USER": KEY, "MINIO_ROOT_PASSWORD": SECRET, "MINIO_BROWSER": "off", "MINIO_UPDATE": "off"}
    return ["server", "--address", f"127.0.0.1:{ports[0]}", str(folder / "data")], environment


def _weed(folder: Path, ports: list[int]) -> tuple[list[str], dict[str, str]]:
    credentials = [{"accessKey": KEY, "secretKey": SECRET}]
    identity = {"name": "test", "credentials": credentials, "actions": ["Admin", "Read", "Write", "List"]}
    (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
    listeners = [f"-{part}.{port}" for part in ("s3", "master", "volume", "filer") for port in ("port", "port.grpc")]
    return [
        *["server", f"-dir={folder}", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false"],
        *["-master.peers=none", "-master.volumeSizeLimitMB=1024", "-volume.max=1000"],
        *["-s3", "-s3.port.iceberg=0", f"-s3.config={folder / 's3.json'}"],
        *(f"{listener}={port}" for listener, port in zip(listeners, ports, strict=True)),
    ], {}


def _free_ports(count: int) -> list[int]:
    return list(islice(filter(_is_free, random.SystemRandom().sample(_PORTS, 1000)), count))


def _is_free(port: int) -> bool:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


def _when_ready(port: int, process: "subprocess.Popen[bytes]", log: Path) -> Server:
    deadline = time.monotonic() + PATIENCE_S
    while process.poll() is None and time.monotonic() < deadline:
        try:
            socket.create_connection(("127.0.0.1", port), PATIENCE_S).close()
            server = Server(port)
            server.files.create_dir(BUCKET)
            server.put(f"s3://{BUCKET}/ready", b"yes")
        except OSError:
            time.sleep(0.05)
        else:
            return server
    pytest.fail(f"the store did not start:\n{log.read_text()[-2000:]}")
