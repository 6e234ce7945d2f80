"""Where time, chance and translations come from. They are passed in, so that tests can fix them."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

Clock = Callable[[], float]  # seconds since 1970


def _match_secret() -> str:
    return secrets.token_hex(32)


def _bot_seed() -> str:
    """It owes nothing to the match's secret, so a computer can foresee no roll."""
    return secrets.token_hex(16)


@dataclass(frozen=True)
class Sources:
    clock: Clock = time.time
    match_secret: Callable[[], str] = _match_secret
    bot_seed: Callable[[], str] = _bot_seed
    catalogues: tuple[Path, ...] = ()  # `locale` folders, besides those of the app and the games
