"""Soldiers and animals, as things to edit."""

from typing import NamedTuple

from games.kit.editing import Setting, Thing, Tool
from games.kit.geometry.discs import Disc
from games.kit.geometry.points import UNIT, Point, in_units
from games.kit.refusal import require
from games.kit.text import Text, msg, msg_in
from games.stampede.rules.names import SIDE_LETTERS, name_of, named_ids
from games.stampede.rules.position import MOST_FIGURES, Position, unhurt
from games.stampede.rules.profiles import RADII, FigureKind
from games.stampede.ui.editing import room


class Sort(NamedTuple):
    kind: FigureKind
    seat: int | None
    label: Text

    @property
    def art(self) -> str:
        return "fig-musketeer" if self.kind == "soldier" else f"fig-{self.kind}"


_SORTS = {
    "sheep": Sort("sheep", None, msg_in("one animal", "Sheep")),
    "donkey": Sort("donkey", None, msg("Donkey")),
    "ox": Sort("ox", None, msg("Ox")),
    "horse": Sort("horse", None, msg("Horse")),
    "mule": Sort("mule", None, msg("Mule")),
    "soldier-0": Sort("soldier", 0, msg("Red soldier")),
    "soldier-1": Sort("soldier", 1, msg("Blue soldier")),
}
TOOLS = [
    Tool(tool, sort.label, sort.art, msg("Animals") if sort.seat is None else msg("Soldiers"), sort.seat)
    for tool, sort in _SORTS.items()
]
_BOLTING = (msg_in("an animal", "Calm"), msg("Bolts after this turn"), msg("Bolts after next turn"))


def things(draft: Position) -> list[Thing]:
    return [_thing(draft, piece) for piece in (*draft.animals(), *draft.soldiers())]


def place(draft: Position, tool: str, at: Point) -> tuple[Position, str]:
    kind, seat, _ = _SORTS[tool]
    piece = _free_id(draft, kind, seat)
    spot = room.for_figure(draft, name_of(piece), Disc(at, RADII[kind]), is_animal=seat is None)
    figure = unhurt(draft.rules, kind, spot, seat)
    if kind == "sheep":  # ST-11: it does as its flock does
        moods = (one.bolts_in for one in draft.pieces.values() if one.kind == "sheep")
        figure = figure.but(bolts_in=next(moods, 0))
    return draft.but(pieces=draft.pieces | {piece: figure}), piece


def move(draft: Position, piece: str, to: Point) -> Position:
    wanted = Disc(to, draft.base(piece).radius)
    spot = room.for_figure(draft.without(piece), name_of(piece), wanted, is_animal=draft.is_animal(piece))
    return draft.with_figure(piece, at=spot)


def change(draft: Position, piece: str, setting: str, value: int) -> Position:
    if setting == "bolts_in":
        return draft.with_figures(draft.group_of(piece), bolts_in=value)
    return draft.with_figure(piece, **{setting: value if setting == "wounds" else bool(value)})


def _free_id(draft: Position, kind: FigureKind, seat: int | None) -> str:
    """There are only as many of each as have names."""
    named = named_ids(kind if seat is None else SIDE_LETTERS[seat])
    free = [piece for piece in named if piece not in draft.pieces]
    if seat is None:
        full = msg("The farm has only {most} of these. Move one, or pick another animal.", most=len(named))
    else:
        full = msg("A side has at most {most} soldiers. Move one of them instead.", most=len(named))
    require(free, "ST-24", full)
    require(len(draft.pieces) < MOST_FIGURES, "ST-24", msg("The field is full. Remove a figure first."))
    return free[0]


def _thing(draft: Position, piece: str) -> Thing:
    figure, profile = draft.pieces[piece], draft.profile(piece)
    sort = next(one for one in _SORTS.values() if (one.kind, one.seat) == (figure.kind, figure.seat))
    settings = []
    if profile.wounds > 1:
        settings.append(Setting("wounds", msg("Wounds left"), figure.wounds, least=1, most=profile.wounds))
    if figure.kind == "soldier":
        settings.append(Setting("loaded", msg("Musket loaded"), int(figure.loaded), "switch"))
        settings.append(Setting("down", msg("Starts knocked down"), int(figure.down), "switch"))
    else:
        label = msg("The whole flock") if len(draft.group_of(piece)) > 1 else msg("Mood")
        settings.append(Setting("bolts_in", label, figure.bolts_in, "choice", labels=_BOLTING))
    at, radius = in_units(figure.at), profile.radius / UNIT
    return Thing(piece, name_of(piece), sort.label, sort.art, at, radius, figure.seat, settings)
