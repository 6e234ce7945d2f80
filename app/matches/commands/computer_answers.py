"""Whether a computer agrees to a proposal. If it always did, results could be had without playing."""

from app.matches.match import Match
from app.matches.table_state import ENDINGS, Proposed

TURNS_EACH = 10  # a game is well under way after this many, or past half its rounds


def computer_agrees(match: Match, seat: int, what: Proposed) -> bool:
    if what not in ENDINGS:
        return True
    return is_well_under_way(match) and (what == "last-round" or not _stands_better(match, seat))


def is_well_under_way(match: Match) -> bool:
    if match.table.turns > TURNS_EACH * match.options.seats:
        return True
    progress = None if match.setting_up else match.game.progress(match.position)
    # Calling time shortens the game, and so makes any round look like a late one.
    return bool(progress and not match.table.time_called and progress[0] > max(1, progress[1] / 2))


def _stands_better(match: Match, seat: int) -> bool:
    game, view = match.game, match.view(seat)
    standing = game.standing(view)
    if standing and standing.leaders == (seat,):
        return True
    others = [other for other in range(match.options.seats) if other != seat and other not in view.resigned]
    return all(game.evaluate(view, seat) > game.evaluate(view, other) for other in others)
