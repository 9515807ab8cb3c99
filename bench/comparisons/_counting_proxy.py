"""Passes a client's bytes on to a store unchanged, so that their signatures hold, and counts the requests."""

import socket
import socketserver
import threading
from collections import Counter
from contextlib import suppress
from io import BufferedIOBase

_PIECE = 1 << 16


class CountingProxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 256

    def __init__(self, store_port: int) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.port = self.server_address[1]
        self.requests: Counter[str] = Counter()
        """By method, with listings apart as LIST."""
        self.bytes_answered = 0
        self._store_port = store_port
        self._counting = threading.Lock()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def server_close(self) -> None:
        self.shutdown()
        super().server_close()

    def finish_request(self, request: object, client_address: object) -> None:
        assert isinstance(request, socket.socket)
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._store_port)) as store:
            for end in request, store:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            threading.Thread(target=self._pass_answers, args=(store, request), daemon=True).start()
            with request.makefile("rb") as asked:
                while line := asked.readline():
                    self._pass_request(line, asked, store)
            store.shutdown(socket.SHUT_RDWR)

    def _pass_request(self, first_line: bytes, asked: BufferedIOBase, store: socket.socket) -> None:
        with self._counting:
            self.requests["LIST" if b"list-type=" in first_line else first_line.split()[0].decode()] += 1
        head = [first_line]
        while head[-1].strip():
            head.append(asked.readline())
        store.sendall(b"".join(head))
        headers = {name: value.strip() for name, _, value in (line.lower().partition(b":") for line in head[1:])}
        if headers.get(b"transfer-encoding") != b"chunked":
            _pass(int(headers.get(b"content-length", 0)), asked, store)
            return
        while line := asked.readline():
            store.sendall(line)
            size = int(line.split(b";")[0], 16)
            _pass(size + len(b"\r\n"), asked, store)
            if size == 0:
                return

    def _pass_answers(self, store: socket.socket, client: socket.socket) -> None:
        with suppress(OSError):
            while piece := store.recv(_PIECE):
                with self._counting:
                    self.bytes_answered += len(piece)
                client.sendall(piece)
            client.shutdown(socket.SHUT_RDWR)


def _pass(count: int, asked: BufferedIOBase, store: socket.socket) -> None:
    while count and (piece := asked.read1(min(count, _PIECE))):
        store.sendall(piece)
        count -= len(piece)
