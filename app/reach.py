"""How other devices reach this server, as every worker is told at its start."""

from pathlib import Path
from typing import NamedTuple


class Reach(NamedTuple):
    beyond_loopback: bool = False
    lan_urls: tuple[str, ...] = ()
    tunnel_file: Path | None = None  # holds the tunnel's address, which changes if it has to start again

    @property
    def tunnel_url(self) -> str | None:
        return self.tunnel_file.read_text(encoding="utf-8") if self.tunnel_file else None
