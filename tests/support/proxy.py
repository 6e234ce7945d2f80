"""A link to a server or a PostgreSQL, on loopback, that a test can spoil."""

import socket
import threading
from contextlib import suppress


class Proxy:
    def __init__(self, server):
        self._target, self._sockets = ("127.0.0.1", server.port), []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.swallows_requests = self.swallows_answers = False
        self.swallowed, self._silent = b"", set()
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Drops every connection, and carries new ones faithfully."""
        sockets, self._sockets = self._sockets, []
        for one in sockets:
            with suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)
            one.close()
        self.swallows_requests = self.swallows_answers = False

    def go_silent(self):
        """Today's connections stay open and carry nothing more, not even a goodbye. New ones work."""
        self._silent = set(self._sockets)

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)  # closing alone leaves `accept` waiting for one more
        self._listener.close()
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, far = self._listener.accept()[0], socket.create_connection(self._target)
                self._sockets += [near, far]
                for pump in ((near, far, "swallows_requests"), (far, near, "swallows_answers")):
                    threading.Thread(target=self._pump, args=pump, daemon=True).start()

    def _pump(self, source, sink, switch):
        with suppress(OSError):
            while chunk := source.recv(65536):
                if getattr(self, switch):
                    self.swallowed += chunk
                elif source not in self._silent:
                    sink.sendall(chunk)
            if source not in self._silent:
                sink.shutdown(socket.SHUT_WR)
