"""Each kind of event that a release stored still reads, and can be told."""

import copy
import json

import pytest

from app.matches.storage.rows import read_event
from games.kit.play import narrate
from games.registry import GAMES
from tests.support.released import RELEASED

NAMES = ["Ada", "Ben", "Cy", "Di", "Ed", "Flo"]


@pytest.mark.parametrize("game", ["slaughtership", "aussie-chess", "squig-hunt", "cannonbelles", "stampede"])
def test_every_sample_reads_with_its_facts_and_is_narrated(game):
    samples = json.loads((RELEASED / f"format-1-events/{game}.json").read_text(encoding="utf-8"))
    assert samples
    for sample in samples:
        stored = sample["event"]
        event = read_event(GAMES[game], copy.deepcopy(stored), 1)
        assert (event.kind, event.seat, event.secret) == (
            stored["kind"],
            stored.get("seat"),
            stored.get("secret", False),
        )
        assert list(event.dice) == stored.get("dice", []), stored
        told = str(narrate(GAMES[game], event, NAMES).text)
        assert told.strip() and "{" not in told and "None" not in told, stored
        assert read_event(GAMES[game], json.loads(event.model_dump_json()), 2) == event
