"""A key or a prefix in an S3 bucket, with the few methods of a Path that the readers use."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

import pyarrow as pa
import pyarrow.fs

from netloom._errors import NetloomError
from netloom._store import Store

_TRIES = 5
_FORM = "s3://bucket/prefix"


@dataclass(frozen=True)
class BucketPath:
    """It holds no connection and no secret, so it can be sent to another process."""

    store: Store
    bucket: str
    parts: tuple[str, ...]

    @staticmethod
    def parse(rest: str) -> "BucketPath":
        """`rest` follows `s3://`. What is refused is not repeated, since it may hold a secret."""
        bucket, *parts = rest.rstrip("/").split("/")
        # A secret key may have slashes, which put the @ behind what looks like the bucket.
        if "@" in bucket or (":" in bucket and "@" in rest):
            raise NetloomError(
                f"The address has a user or a password in it. Write {_FORM}, "
                "and give the keys in AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY."
            )
        if not re.fullmatch(r"[\w.-]+", bucket, re.ASCII) or "?" in rest:
            raise NetloomError(
                f"The address is not of the form {_FORM}. It takes no host, port or options: set AWS_ENDPOINT_URL."
            )
        if {"", ".", ".."}.intersection(parts):
            raise NetloomError(f'The address has an empty name, "." or ".." in its prefix. Write {_FORM}.')
        return BucketPath(Store.from_environment(), bucket, tuple(parts))

    def __str__(self) -> str:
        return f"s3://{self._path}"

    def __truediv__(self, below: str) -> "BucketPath":
        return replace(self, parts=(*self.parts, *below.split("/")))

    @property
    def _path(self) -> str:
        return "/".join([self.bucket, *self.parts])

    @property
    def name(self) -> str:
        return self.parts[-1] if self.parts else ""

    @property
    def parent(self) -> "BucketPath":
        return replace(self, parts=self.parts[:-1])

    def absolute(self) -> "BucketPath":
        return self

    def resolve(self) -> "BucketPath":
        return self

    @contextmanager
    def asking(self) -> Iterator[None]:
        """Tells the store's faults from a file's, for which the remedy is another."""
        try:
            yield
        except OSError as error:
            fault = self.store.fault(self, error)
            if fault is None:
                raise
            # pyarrow reads the answer to a range into the range's buffer, which garbles an error's code.
            if "GetObject" in str(error) and not self.is_file():
                fault = FileNotFoundError(str(self))
            # The store's own words may repeat the request's credentials.
            raise fault from None

    def check_bucket(self) -> None:
        """Lists the prefix first, since keys may be allowed that and nothing on the bucket itself."""
        if not self.names() and not replace(self, parts=()).is_dir():
            raise self.store.no_bucket(self)

    def _info(self) -> pyarrow.fs.FileInfo:
        with self.asking():
            return self.store.client().get_file_info(self._path)

    def is_dir(self) -> bool:
        return bool(self._info().type == pyarrow.fs.FileType.Directory)

    def is_file(self) -> bool:
        return bool(self._info().is_file)

    def size(self) -> int | None:
        size: int | None = self._info().size
        return size

    def names(self) -> list[str]:
        with self.asking():
            found = self.store.client().get_file_info(pyarrow.fs.FileSelector(self._path, allow_not_found=True))
        return [entry.base_name for entry in found]

    def open(self) -> pa.NativeFile:
        """One request, for the size. Each read is then a request for a range: make it while `asking`."""
        with self.asking():
            return self.store.client().open_input_file(self._path)

    def fetch(self) -> bytes:
        """The whole object. If it is replaced by a longer one meanwhile, the end is missing."""
        with self.asking(), self.open() as file:
            return bytes(file.read())

    def read_bytes(self) -> bytes:
        """The whole of an object that a run may replace at any time."""
        for _ in range(_TRIES):
            content = self.fetch()
            if len(content) == self.size():
                return content
        raise NetloomError(f"{self}: was replaced each of the {_TRIES} times that it was read. Try again.")
