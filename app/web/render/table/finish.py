"""What the board shows when a game is over."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import Literal, NamedTuple

from app.web.render.parts import Part
from app.web.render.table.table_view import TableView
from app.web.render.templating import render
from games.kit.scene import Scene, stands
from games.kit.standing import Tally
from games.kit.text import Text, msg

MOST_CHEERING, MOST_IN_THE_PEN = 7, 8
_NO_FINISH = '<section id="finish" hidden></section>'

Mood = Literal["win", "draw", "lose"]  # also the name of its sound


class Place(NamedTuple):
    seat: int
    name: Text
    score: int | None
    won: bool
    left_because: Text  # empty for a player who stayed to the end


class _Figure(NamedTuple):
    art: str
    seat: int


def finish_part(view: TableView) -> Part:
    if not (view.outcome and view.outcome.winners and view.scene):
        return _NO_FINISH
    if view.lesson:
        return _NO_FINISH if view.lesson_goal else render("table/finish/lesson-cheer.html")
    winners, (tally, places) = view.outcome.winners, scoreboard(view)
    return render(
        "table/finish/finish.html",
        view=view,
        mood=_mood(view, winners),
        winner=winners[0] if len(winners) == 1 else None,
        tally=tally,
        places=places,
        cheering=_cheering(view.scene, winners),
        penned=_penned(view.scene, winners),
    )


def scoreboard(view: TableView) -> tuple[Tally | None, list[Place]]:
    winners = view.outcome.winners if view.outcome else ()
    tally = _telling_tally(view, winners)
    return tally, _places(view, winners, tally)


def _mood(view: TableView, winners: Sequence[int]) -> Mood:
    """Spectators cheer the winner, and so do people who share a device with one."""
    if len(winners) == len(view.sitters):
        return "draw"
    return "lose" if view.own_seats and not set(view.own_seats) & set(winners) else "win"


def _telling_tally(view: TableView, winners: Sequence[int]) -> Tally | None:
    """The game's main count, or the tie-break that a lone winner needed. A row of noughts tells nothing."""
    rows = view.standing.rows if view.standing else ()
    unequal = [row for row in rows if len(set(row.values)) > 1]
    if unequal and len(winners) == 1 and not view.resigned:
        return unequal[0]
    return rows[0] if rows and any(rows[0].values) else None


def _places(view: TableView, winners: Sequence[int], tally: Tally | None) -> list[Place]:
    """The winners come first, even if someone who resigned had scored more."""
    places = [
        Place(seat, name, tally.values[seat] if tally else None, seat in winners, _left_because(view, seat))
        for seat, name in enumerate(view.names)
    ]
    return sorted(places, key=lambda place: (not place.won, bool(place.left_because), -(place.score or 0)))


def _left_because(view: TableView, seat: int) -> Text:
    if seat == view.forfeited_seat:
        return msg("Out of time")
    return msg("Resigned") if seat in view.resigned else ""


def _cheering(scene: Scene, winners: Sequence[int]) -> list[_Figure]:
    """Several winners take turns to send a figure."""
    teams = []
    for seat in winners:
        drawings = scene.sides[seat].cheering or [piece.art for piece in scene.pieces if piece.seat == seat]
        teams.append([_Figure(art, seat) for art in drawings])
    figures = [figure for figure in chain.from_iterable(zip_longest(*teams)) if figure]
    return figures[: MOST_CHEERING - MOST_CHEERING % len(winners)]


def _penned(scene: Scene, winners: Sequence[int]) -> list[str]:
    """What a lone winner has brought home. Another player's pieces are not put on show."""
    trophies = scene.sides[winners[0]].trophies if len(winners) == 1 else ()
    return [piece.art for piece in trophies if piece.seat is None and stands(piece.art)][:MOST_IN_THE_PEN]
