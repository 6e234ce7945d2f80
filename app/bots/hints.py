"""Hints. The play-by-play tells of one along with the action that follows it."""

from collections.abc import Sequence

from app.bots.players import Bots
from app.matches.commands.lessons import scripted_actions
from app.matches.commands.submit import check_playing
from app.matches.match import Match
from app.matches.storage.matches import Matches
from games.kit.model import Model


async def give_hint(matches: Matches, bots: Bots, match: Match, seat: int) -> Sequence[Model]:
    if match.options.lesson:
        check_playing(match)
        return scripted_actions(match, match.options.lesson)
    actions = await bots.hint(match, seat)
    await matches.note_hint(match.id, seat)
    return actions
