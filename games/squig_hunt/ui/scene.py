"""The cavern as it is drawn. The drawings are in art.svg."""

import math
from functools import cache, lru_cache

from games.kit.events import XY
from games.kit.geometry.discs import Obstacle
from games.kit.geometry.points import UNIT, Spot, ahead, in_units, measured
from games.kit.remembering import once_for_a_position
from games.kit.rounds import stage_of
from games.kit.scene import Force, Piece, Scene, Side, Sprite
from games.kit.text import Text, labels, length, msg, msg_in, plural
from games.squig_hunt.rules.ending import outcome
from games.squig_hunt.rules.goblins import can_act
from games.squig_hunt.rules.names import name_of
from games.squig_hunt.rules.position import CAVERN, RADIUS, Position
from games.squig_hunt.rules.rounds import still_to_play

GOBLIN_HEIGHT, SQUIG_HEIGHT, NETTED_HEIGHT = 5.6, 5.4, 4.8
MOST_CHEERING = 5
HUNTING = msg("hunting")
LOOSE = msg("loose")
TUNNEL = msg("Tunnel")
PLACES = (
    msg_in("order of play", "1st"),
    msg_in("order of play", "2nd"),
    msg_in("order of play", "3rd"),
    msg_in("order of play", "4th"),
    msg_in("order of play", "5th"),
    msg_in("order of play", "6th"),
)


def scene(view: Position, viewer: int | None) -> Scene:
    facing = view.tunnel_bearing(viewer or 0) - 180
    ground = [Sprite("sh-floor", (0, 0), 10), Sprite("sh-wall", (0, 0), 10)]
    for rock in view.rocks:
        ground += _rock(rock)
    for seat in range(view.seats):
        ground += _tunnel(seat, view.tunnel_bearing(seat), facing)
    figures = [_goblin(view, goblin, facing) for goblin in view.goblins()]
    figures += [_squig(view, squig, facing) for squig in view.squigs()]
    return Scene(
        centre=(0, 0),
        span=88,
        facing=facing,
        ground=ground,
        pieces=figures,
        sides=[_side(view, seat, viewer) for seat in range(view.seats)],
        stage=stage_of(view, setting_up=view.setting_up),
        swell=1.5,
        dark=True,
    )


@lru_cache(maxsize=1024)
def _rock(rock: Obstacle) -> tuple[Sprite, ...]:
    at, width = in_units(rock.at), 2 * rock.radius / UNIT
    return Sprite("sh-rubble", at, width, name=about_rock(rock)), Sprite("fig-boulder", at, 0.94 * width)


def status(view: Position, goblin: str) -> Text:
    figure = view.pieces[goblin]
    if squig := view.catch_of(goblin):
        doing = msg("carrying {squig}", squig=name_of(squig))
    elif figure.at:
        doing = HUNTING
    else:
        doing = msg("in the tunnel")
    if figure.seat != view.turn or view.setting_up or outcome(view):
        return doing
    if not can_act(view, goblin):
        return labels(doing, msg_in("a goblin's status", "done"))
    return labels(doing, msg("can still try") if figure.moved else msg("can move"))


def about_rock(rock: Obstacle) -> Text:
    return msg("Rock, {width} wide", width=measured(2 * rock.radius, "cm", 2))


@once_for_a_position
def _about_goblins(view: Position) -> Text:
    return msg(
        "A goblin runs {run}, or {carry} with a squig. Then he may net a squig or attack a rival that he "
        "touches.",
        run=view.rules.shown("run"),
        carry=view.rules.shown("carry"),
    )


@once_for_a_position
def _about_squigs(view: Position) -> Text:
    return msg(
        "A wild squig. Each round it bounces {least} to {most} in any direction, and bites whoever it runs "
        "into.",
        least=length(view.rules.bounce, "cm"),
        most=length(6 * view.rules.bounce, "cm"),
    )


def _doorway(bearing: float, facing: float) -> Spot:
    """The middle of a tunnel's timbers. They stay upright, and stand far enough out to clear the floor."""
    turn = math.radians(bearing - facing)
    return ahead((0, 0), bearing, CAVERN.radius + 380 * abs(math.cos(turn)) + 400 * abs(math.sin(turn)))


@cache
def _tunnel(seat: int, bearing: float, facing: float) -> tuple[Sprite, ...]:
    mouth, doorway = ahead((0, 0), bearing, CAVERN.radius), _doorway(bearing, facing)
    return (
        Sprite("sh-mouth", in_units(mouth), 8, bearing, seat, TUNNEL),
        Sprite("sh-timbers", in_units(doorway), 10),
        Sprite(f"sh-sign-{seat}", in_units(ahead(doorway, facing, 300)), 2.3, seat=seat),
    )


def _goblin(view: Position, goblin: str, facing: float) -> Piece:
    figure, piece = view.pieces[goblin], _goblins(view)[goblin]
    return piece if figure.at else piece._replace(at=_in_tunnel(view, goblin, figure.seat or 0, facing))


@once_for_a_position
def _goblins(view: Position) -> dict[str, Piece]:
    """As every viewer sees them, but for where those in a tunnel stand."""
    return {goblin: _goblin_at_his_base(view, goblin) for goblin in view.goblins()}


def _goblin_at_his_base(view: Position, goblin: str) -> Piece:
    return Piece(
        goblin,
        name_of(goblin),
        "fig-goblin-hauling" if view.catch_of(goblin) else "fig-goblin",
        in_units(view.base(goblin).at),
        RADIUS / UNIT,
        view.pieces[goblin].seat,
        status(view, goblin),
        _about_goblins(view),
        spent=not can_act(view, goblin),
        height=GOBLIN_HEIGHT,
    )


def _in_tunnel(view: Position, goblin: str, seat: int, facing: float) -> XY:
    """They queue along the wall, from the doorstep."""
    inside = [other for other in view.goblins(seat) if view.pieces[other].at is None]
    along = (inside.index(goblin) - (len(inside) - 1) / 2) * 320
    bearing = view.tunnel_bearing(seat)
    doorstep = ahead(_doorway(bearing, facing), facing, -250)
    return in_units(ahead(doorstep, bearing + 90, along))


def _squig(view: Position, squig: str, facing: float) -> Piece:
    name, at, carrier = name_of(squig), view.base(squig).at, view.pieces[squig].carried_by
    if carrier is None:
        return Piece(
            squig,
            name,
            "fig-squig",
            in_units(at),
            RADIUS / UNIT,
            status=LOOSE,
            about=_about_squigs(view),
            height=SQUIG_HEIGHT,
        )
    # It trails to one side, away from home, where it neither hides him nor is hidden.
    home = view.mouth(view.pieces[carrier].seat or 0).at
    behind = max(
        (ahead(at, facing + turn, 430) for turn in (-92, 92)), key=lambda side: math.dist(side, home)
    )
    return Piece(
        squig,
        name,
        "fig-squig-netted",
        in_units(behind),
        0.95,
        status=msg("in {goblin}'s net", goblin=name_of(carrier)),
        rider=carrier,
        height=NETTED_HEIGHT,
    )


def _side(view: Position, seat: int, viewer: int | None) -> Side:
    tribe = view.goblins(seat)
    goblins = plural("{count} goblin", "{count} goblins", len(tribe))
    return Side(
        goblins if tribe else msg("No goblins"),
        str(view.banked[seat]),
        plural("squig banked", "squigs banked", view.banked[seat]),
        "fig-squig",
        _place_in_order(view, seat),
        roster=tribe if seat == viewer else (),
        forces=[Force("fig-goblin", len(tribe), goblins)] if seat != viewer else (),
        cheering=["fig-goblin-cheering"] * min(view.rules.goblins, MOST_CHEERING),
    )


def _place_in_order(view: Position, seat: int) -> Text:
    if view.setting_up:
        return "" if seat in view.setting_up else msg("ready")
    if not view.goblins(seat) or seat not in view.order or outcome(view):
        return ""
    if seat == view.turn:
        return msg_in("order of play", "now")
    later = still_to_play(view)
    if seat not in later:
        return msg_in("order of play", "done")
    if seat == later[0]:
        return msg_in("order of play", "next")
    return PLACES[view.order.index(seat)]
