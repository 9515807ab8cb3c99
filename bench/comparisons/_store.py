"""A MinIO server on loopback, with one bucket."""

import os
import socket

import pyarrow.fs
from harness import Bench, Usage

BUCKET = "bench"
_KEY, _SECRET, _REGION = "bench", "bench-secret", "us-east-1"


def settings(port: int) -> dict[str, str]:
    """With these, a client looks nowhere else."""
    return {
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
        "AWS_ENDPOINT_URL_S3": f"http://127.0.0.1:{port}",
        "AWS_REGION": _REGION,
        "AWS_ACCESS_KEY_ID": _KEY,
        "AWS_SECRET_ACCESS_KEY": _SECRET,
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    }


def prepare(bench: Bench) -> None:
    """Skips the comparison if there is no server, and keeps the user's own account out of it."""
    bench.require("minio", "Install conda-forge's minio-server.")
    for name in [name for name in os.environ if name.startswith(("AWS_", "MINIO_"))]:
        del os.environ[name]


class Store:
    """A second one in the same folder has the first one's objects."""

    def __init__(self, bench: Bench, folder: os.PathLike[str]) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port: int = free.getsockname()[1]
        own = {"MINIO_ROOT_USER": _KEY, "MINIO_ROOT_PASSWORD": _SECRET, "MINIO_BROWSER": "off", "MINIO_UPDATE": "off"}
        self._child = bench.start(
            ["minio", "server", "--address", f"127.0.0.1:{self.port}", os.fspath(folder)],
            own | {"HOME": str(bench.folder())},
        )
        os.environ.update(settings(self.port))
        self.files = pyarrow.fs.S3FileSystem(
            access_key=_KEY,
            secret_key=_SECRET,
            region=_REGION,
            scheme="http",
            endpoint_override=f"127.0.0.1:{self.port}",
            request_timeout=60,
            allow_bucket_creation=True,
        )
        self._child.wait_until(self._has_bucket)

    def _has_bucket(self) -> bool:
        try:
            socket.create_connection(("127.0.0.1", self.port), 60).close()
            self.files.create_dir(BUCKET)
        except OSError:
            return False
        return True

    def stop(self) -> Usage:
        return self._child.stop()
