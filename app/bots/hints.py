"""Hints. The play-by-play tells of one along with the action that follows it."""

from collections.abc import Sequence

from app.bots.players import Computers
from app.matches.commands.lessons import scripted_actions
from app.matches.commands.submit import check_playing
from app.matches.match import Match
from app.matches.storage.service import Tables
from games.kit.model import Model


async def give_hint(tables: Tables, computers: Computers, match: Match, seat: int) -> Sequence[Model]:
    if match.terms.lesson:
        check_playing(match)
        return scripted_actions(match, match.terms.lesson)
    actions = await computers.hint(match, seat)
    await tables.note_hint(match.id, seat)
    return actions
