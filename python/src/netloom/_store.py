"""An object store: its settings, each process's client, and what its faults mean."""

import os
import re
from dataclasses import dataclass

import pyarrow.fs

from netloom._errors import NetloomError

_CONNECT_S = 5
_SILENCE_S = 10

_clients: dict[tuple[int, "Store"], "pyarrow.fs.S3FileSystem"] = {}
"""By process. A forked one must neither use nor close its parent's connections, so no entry is ever removed."""


@dataclass(frozen=True)
class Store:
    """The settings when a dataset was opened. The client finds the credentials, through the AWS SDK's chain."""

    endpoint: str | None
    region: str | None

    @staticmethod
    def from_environment() -> "Store":
        name = "AWS_ENDPOINT_URL_S3" if os.environ.get("AWS_ENDPOINT_URL_S3") else "AWS_ENDPOINT_URL"
        endpoint = os.environ.get(name, "").rstrip("/")
        if endpoint and not re.fullmatch(r"https?://[^\s@?#/]+(/[^\s@?#]*)?", endpoint):
            raise NetloomError(f"{name}: must be like https://host:9000, with no user, password or options.")
        return Store(endpoint or None, os.environ.get("AWS_REGION") or os.environ.get("AWS_DEFAULT_REGION") or None)

    def __str__(self) -> str:
        return f"the store at {self.endpoint}" if self.endpoint else "Amazon S3"

    def client(self) -> "pyarrow.fs.S3FileSystem":
        key = (os.getpid(), self)
        if key not in _clients:
            _clients[key] = self._connect()
        return _clients[key]

    def _connect(self) -> "pyarrow.fs.S3FileSystem":
        """Not `from_uri`, which may ask Amazon for the bucket's region."""
        try:
            file_system = pyarrow.fs.S3FileSystem
        except ImportError as error:
            raise ImportError("This pyarrow was built without S3, which reading from a bucket needs.") from error
        scheme, _, host = (self.endpoint or "https://").partition("://")
        return file_system(
            scheme=scheme,
            endpoint_override=host or None,
            region=self.region,
            connect_timeout=_CONNECT_S,
            request_timeout=_SILENCE_S,
        )

    def no_bucket(self, address: object) -> NetloomError:
        return NetloomError(f"{address}: {self} has no such bucket. Check its name, and AWS_ENDPOINT_URL.")

    def fault(self, address: object, error: OSError) -> Exception | None:
        """What an error of the client means, or None if it is not the store's. pyarrow gives the code only as text."""
        said = re.search(r"AWS Error (\w+)(?: \(HTTP status (\d+)\))? during \w+ operation: (.*)", str(error))
        if not said:
            return None
        code, status, words = said.groups()
        if code == "NO_SUCH_BUCKET":
            return self.no_bucket(address)
        if code in ("NETWORK_CONNECTION", "REQUEST_TIMEOUT"):
            cause = words if words.startswith("curlCode") else code
            return NetloomError(f"{address}: {self} does not answer ({cause}). Check that, and AWS_ENDPOINT_URL.")
        if region := re.search(r"the bucket is located in '([\w-]+)'", str(error)):
            return NetloomError(f"{address}: the bucket is in the region {region[1]}. Set AWS_REGION to that.")
        answer = f"HTTP status {status}" if status else code
        if status in ("400", "401", "403") or re.search("ACCESS|SIGNATURE|TOKEN", code):
            return NetloomError(
                f"{address}: {self} refuses access ({answer}). Check AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY "
                "and AWS_REGION, and that the keys may list and read there."
            )
        return NetloomError(f"{address}: {self} failed ({answer}). Try again later.")
