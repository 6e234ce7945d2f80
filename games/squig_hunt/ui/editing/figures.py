"""Adding, moving and changing goblins and squigs. A netted squig is a setting of its carrier."""

from games.kit.editing import Setting, Thing, Tool
from games.kit.geometry.discs import Disc, gap, overlap
from games.kit.geometry.points import UNIT, Point, Spot, ahead, measured
from games.kit.refusal import IllegalAction, require
from games.kit.scene import Piece
from games.kit.text import labels, msg
from games.squig_hunt.rules.house_rules import MOST_GOBLINS, MOST_SQUIGS
from games.squig_hunt.rules.names import goblin_id, name_of, squig_id
from games.squig_hunt.rules.position import CAVERN, MOST_FIGURES, MOUTH_RADIUS, RADIUS, Figure, Position
from games.squig_hunt.rules.setting_up import DOORSTEP
from games.squig_hunt.ui.editing.room import NEAR_MISS, inside
from games.squig_hunt.ui.scene import scene

_GOBLINS = (
    msg("Red goblin"),
    msg("Blue goblin"),
    msg("Yellow goblin"),
    msg("Sky goblin"),
    msg("Plum goblin"),
    msg("Ivory goblin"),
)


def tools(draft: Position) -> list[Tool]:
    group = msg("Figures")
    goblins = [
        Tool(f"goblin-{seat}", _GOBLINS[seat], "fig-goblin", group, seat) for seat in range(draft.seats)
    ]
    return [*goblins, Tool("squig", msg("Squig"), "fig-squig", group)]


def things(draft: Position) -> list[Thing]:
    """From the scene, which knows where a goblin in his tunnel is drawn."""
    return [_thing(draft, piece) for piece in scene(draft, None).pieces if not piece.rider]


def place(draft: Position, seat: int | None, aim: Spot) -> tuple[Position, str]:
    """One of the seat's goblins or, with no seat, a squig."""
    if seat is None:
        draft, piece = _with_squig(draft, None)
    else:
        full = msg("A tribe can have at most {most} goblins.", most=MOST_GOBLINS)
        require(len(draft.goblins(seat)) < MOST_GOBLINS, "SH-1", full)
        ids = [goblin_id(seat, number) for number in range(1, MOST_GOBLINS + 1)]
        draft, piece = _with(draft, ids, Figure(kind="goblin", seat=seat))
    return move(draft, piece, aim), piece


def move(draft: Position, piece: str, aim: Spot) -> Position:
    return draft.with_figure(piece, at=_clear_spot(draft, piece, aim, NEAR_MISS))


def remove(draft: Position, piece: str) -> Position:
    return _empty_handed(draft, piece).without(piece)


def change(draft: Position, goblin: str, setting: str, on: bool) -> Position:
    figure, name, squig = draft.pieces[goblin], name_of(goblin), draft.catch_of(goblin)
    if setting == "carrying":
        if not on:
            return _empty_handed(draft, goblin)
        problem = msg("{goblin} is in his tunnel, where a squig is banked. Bring him out first.", goblin=name)
        require(figure.at, "SH-15", problem)
        return draft if squig else _with_squig(draft, goblin)[0]
    if on:
        problem = msg("{goblin} would bank his squig in the tunnel. Take it from him first.", goblin=name)
        require(not squig, "SH-15", problem)
        return draft.with_figure(goblin, at=None)
    if figure.at:
        return draft
    doorstep = ahead((0, 0), draft.tunnel_bearing(figure.seat or 0), CAVERN.radius - MOUTH_RADIUS - DOORSTEP)
    return draft.with_figure(goblin, at=_clear_spot(draft, goblin, doorstep, 20 * UNIT))


def _thing(draft: Position, piece: Piece) -> Thing:
    thing = Thing(piece.id, piece.name, msg("Wild squig"), piece.art, piece.at, piece.radius, piece.seat)
    if piece.seat is None:
        return thing
    in_tunnel = draft.pieces[piece.id].at is None
    way = max(0, gap(draft.base(piece.id), draft.mouth(piece.seat)))
    where = (
        msg("in the tunnel") if in_tunnel else msg("{length} from his tunnel", length=measured(way, "cm", 0))
    )
    settings = (
        Setting("carrying", msg("Carrying a squig"), int(bool(draft.catch_of(piece.id))), "switch"),
        Setting("in-tunnel", msg("Waiting in his tunnel"), int(in_tunnel), "switch"),
    )
    return thing._replace(about=labels(_GOBLINS[piece.seat], where), settings=settings)


def _with_squig(draft: Position, carrier: str | None) -> tuple[Position, str]:
    full = msg("The cavern can hold at most {most} squigs.", most=MOST_SQUIGS)
    require(len(draft.squigs()) < MOST_SQUIGS, "SH-1", full)
    ids = [squig_id(number) for number in range(1, MOST_SQUIGS + 1)]
    return _with(draft, ids, Figure(kind="squig", carried_by=carrier))


def _with(draft: Position, ids: list[str], figure: Figure) -> tuple[Position, str]:
    """Under the first of the ids that is free. An uploaded position may use them for other figures."""
    free = [piece for piece in ids if piece not in draft.pieces]
    require(
        free and len(draft.pieces) < MOST_FIGURES, "SH-1", msg("The cavern is full. Remove a figure first.")
    )
    return draft.but(pieces={**draft.pieces, free[0]: figure}), free[0]


def _empty_handed(draft: Position, piece: str) -> Position:
    return draft.without(squig) if (squig := draft.catch_of(piece)) else draft


def _clear_spot(draft: Position, piece: str, aim: Spot, limit: int) -> Point:
    name = name_of(piece)
    wanted = inside(Disc(aim, RADIUS), msg("{name} must stay inside the cavern.", name=name))
    if spot := draft.crowd(leaving_out=piece).nearest_clear(wanted, limit):
        return spot
    if any(overlap(wanted, rock.disc) for rock in draft.rocks):
        problem = msg("{name} cannot stand on a rock. Pick a clear spot, or move the rock first.", name=name)
        raise IllegalAction("SH-3", problem)
    raise IllegalAction("FM-3", msg("It is too crowded for {name} there. Pick a clear spot.", name=name))
