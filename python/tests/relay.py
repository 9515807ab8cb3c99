"""Stands between a reader and a store, and notes what the reader asks for."""

import http.client
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from tapped_runs import PATIENCE_S


class Request(NamedTuple):
    method: str
    path: str
    bytes: int
    """Of the answer's body."""


@dataclass
class Relay:
    """`before` is given each request's method and path. It may change the bucket, or give a status to answer with."""

    endpoint: str = ""
    requests: list[Request] = field(default_factory=list)
    before: Callable[[str, str], int | None] = lambda method, path: None

    def fetched(self, suffix: str = "") -> list[int]:
        return [it.bytes for it in self.requests if it.method == "GET" and it.path.endswith(suffix)]


@contextmanager
def relaying(port: int) -> Iterator[Relay]:
    relay = Relay()

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            status, headers, body = relay.before(self.command, self.path), [("Content-Length", "0")], b""
            if status is None:
                store = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE_S)
                store.request(self.command, self.path, headers=dict(self.headers))
                answer = store.getresponse()
                status, headers, body = answer.status, answer.getheaders(), answer.read()
                store.close()
            relay.requests.append(Request(self.command, self.path, len(body)))
            self.send_response_only(status)
            for name, value in headers:
                self.send_header(*(("Content-Length", str(len(body))) if value == "chunked" else (name, value)))
            self.end_headers()
            self.wfile.write(body)

        do_HEAD = do_GET

    class Listener(ThreadingHTTPServer):
        request_queue_size = 64

    with Listener(("127.0.0.1", 0), Handler) as listener:
        relay.endpoint = f"http://127.0.0.1:{listener.server_port}"
        threading.Thread(target=listener.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield relay
        finally:
            listener.shutdown()
