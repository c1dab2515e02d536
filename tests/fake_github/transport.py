"""An HTTP server that keeps an API client's connection open, as GitHub does and Werkzeug's does not."""

import socket
from contextlib import suppress
from io import BytesIO
from typing import Any

from werkzeug.serving import ThreadedWSGIServer, WSGIRequestHandler
from werkzeug.test import run_wsgi_app


class _Handler(WSGIRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log(self, *arguments: Any) -> None:
        pass

    def run_wsgi(self) -> None:
        if "X-GitHub-Api-Version" not in self.headers:  # a page or a download, which may trickle or break off
            super().run_wsgi()
            return
        sent = BytesIO(self.rfile.read(int(self.headers.get("Content-Length", 0))))
        parts, status, headers = run_wsgi_app(self.server.app, self.make_environ() | {"wsgi.input": sent})
        body = b"".join(parts)
        self.close_connection = int(headers.get("Content-Length", 0)) != len(body)
        self.wfile.write(f"HTTP/1.1 {status}\r\n{headers}".encode() + body)


class KeepAliveServer(ThreadedWSGIServer):
    def __init__(self, app: Any) -> None:
        self.accepted = 0
        self._open: set[socket.socket] = set()
        super().__init__("127.0.0.1", 0, app, _Handler)

    def process_request(self, request: Any, client_address: Any) -> None:
        self.accepted += 1
        self._open.add(request)
        super().process_request(request, client_address)

    def close_request(self, request: Any) -> None:
        self._open.discard(request)
        super().close_request(request)

    def drop_connections(self) -> None:
        for connection in [*self._open]:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def server_close(self) -> None:
        super().server_close()
        self.drop_connections()
