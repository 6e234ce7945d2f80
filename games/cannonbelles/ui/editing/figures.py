"""Editing the armies."""

from itertools import count
from typing import NamedTuple

from games.cannonbelles.rules.deployment.armies import MOST_CANNONS
from games.cannonbelles.rules.deployment.back_lines import FACING
from games.cannonbelles.rules.marching import CREW
from games.cannonbelles.rules.names import ARMIES, FIGURE_TITLES
from games.cannonbelles.rules.position import ARMY_LETTERS, FIELD, KINDS, Figure, Kind, Position
from games.cannonbelles.ui.editing import settings
from games.cannonbelles.ui.editing.room import settled
from games.cannonbelles.ui.scene import ART, figure_piece
from games.kit.editing import Thing, Tool
from games.kit.geometry.discs import Crowd, Disc
from games.kit.geometry.points import Point, Spot, ahead
from games.kit.refusal import IllegalAction, require
from games.kit.text import Text, labels, msg

MOST_FIGURES = 210  # four of the largest standard army, in well under the size of a scenario's file
_FILE = 150  # between the centres of infantry in a rank
_IDS: dict[Kind, str] = {"infantry": "{:02}", "cavalry": "K{:02}", "cannon": "C{}", "monarch": "M{}"}


class _Party(NamedTuple):
    """What a tool places: one figure, and infantry who are so far to its right and in front of it."""

    label: Text
    art: str
    leader: Kind
    followers: tuple[Spot, ...] = ()


def _alone(kind: Kind) -> _Party:
    return _Party(FIGURE_TITLES[kind], ART[kind], kind)


_RANK = tuple((file * _FILE, 0) for file in (-1, 1, -2, 2))
_CREW = tuple(((file - (CREW - 1) / 2) * _FILE, -300) for file in range(CREW))
_PARTIES = {
    "infantry": _alone("infantry"),
    "rank": _Party(msg("Rank of five"), "fig-rank", "infantry", _RANK),
    "cavalry": _alone("cavalry"),
    "cannon": _alone("cannon"),
    "battery": _Party(msg("Cannon and crew"), "fig-gun-crew", "cannon", _CREW),
    "monarch": _alone("monarch"),
}


def tools(draft: Position) -> list[Tool]:
    return [
        Tool(f"{name}-{seat}", party.label, party.art, ARMIES[edge], seat)
        for seat, edge in enumerate(draft.edges)
        for name, party in _PARTIES.items()
    ]


def things(draft: Position) -> list[Thing]:
    laden, found = draft.carriers() | draft.escorts(), []
    for piece, figure in sorted(draft.pieces.items()):
        drawn = figure_piece(draft, piece, is_laden=piece in laden)
        about = labels(ARMIES[draft.edges[figure.seat]], drawn.status)
        own = settings.of_figure(draft, figure, is_laden=piece in laden)
        found.append(Thing(piece, drawn.name, about, drawn.art, drawn.at, drawn.radius, figure.seat, own))
    return found


def place(draft: Position, tool: str, seat: int, at: Point) -> tuple[Position, str]:
    party = _PARTIES[tool.rpartition("-")[0]]
    _check_may_join(draft, seat, party)
    crowd, facing = draft.crowd(), FACING[draft.edges[seat]]
    draft, leader = _added(draft, seat, party.leader, at, crowd)
    for right, forward in party.followers:
        wanted = ahead(ahead(draft.base(leader).at, facing + 90, right), facing, forward)
        draft, _ = _added(draft, seat, "infantry", FIELD.clamp(Disc(wanted, 0)), crowd)
    return draft, leader


def move(draft: Position, piece: str, to: Point) -> Position:
    """A prisoner who is moved leaves his escort."""
    spot = _room(draft.crowd(but={piece}), draft.pieces[piece].kind, to)
    return draft.with_figure(piece, at=spot, held_by=None)


def remove(draft: Position, piece: str) -> Position:
    """His prisoners go with him, and his pie goes back to its place."""
    if token := draft.food_of(piece):
        draft = draft.with_food(token, carried_by=None)
    return draft.without({piece, *draft.prisoners_of(piece)})


def _check_may_join(draft: Position, seat: int, party: _Party) -> None:
    require(
        len(draft.pieces) + len(party.followers) < MOST_FIGURES,
        "CB-3",
        msg("A scenario has room for {most} figures, so take some away.", most=MOST_FIGURES),
    )
    alike = sum(one.seat == seat and one.kind == party.leader for one in draft.pieces.values())
    if party.leader == "monarch":
        require(not alike, "CB-3", msg("This army already has its queen. Move her instead."))
    elif party.leader == "cannon":
        require(alike < MOST_CANNONS, "CB-3", msg("Three cannons is the most."))


def _added(draft: Position, seat: int, kind: Kind, at: Spot, crowd: Crowd) -> tuple[Position, str]:
    """It joins the crowd too."""
    spot = _room(crowd, kind, at)
    crowd.add(Disc(spot, KINDS[kind].radius))
    ids = (ARMY_LETTERS[seat] + _IDS[kind].format(number) for number in count(1))
    piece = next(one for one in ids if one not in draft.pieces and one not in draft.food)
    return draft.with_figures({piece: Figure(seat=seat, kind=kind, at=spot)}), piece


def _room(crowd: Crowd, kind: Kind, at: Spot) -> Point:
    if spot := settled(crowd, Disc(at, KINDS[kind].radius)):
        return spot
    raise IllegalAction(
        "FM-3", msg("Every figure needs room of its own. Pick a spot clear of scenery and other figures.")
    )
