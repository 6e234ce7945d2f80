"""Following a page's socket, as its script does."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect


class Followed:
    def __init__(self, socket):
        self.socket, self.parts = socket, {}

    def hear(self, seconds=20):
        message = json.loads(self.socket.recv(seconds))
        self.parts |= message.get("parts", {})
        return message

    def shows(self, text, part=None):
        """Waits until it does, and gives the part."""
        while True:
            for name, html in self.parts.items():
                if text in html and part in (None, name):
                    return html
            self.hear()

    def loses(self, text, part):
        while part not in self.parts or text in self.parts[part]:
            self.hear()

    def until(self, kind):
        while (message := self.hear())["type"] != kind:
            pass
        return message


@contextmanager
def follow(server, path, headers=None):
    address = f"ws://127.0.0.1:{server.port}{path}"
    with connect(address, proxy=None, additional_headers=headers, max_size=None) as socket:
        yield Followed(socket)
