"""The cavern as it is drawn. The drawings are in templates/art/squig-hunt.svg."""

from games.kit.words import number_of

from games.kit.events import XY
from games.kit.geometry.points import UNIT, ahead, in_units
from games.kit.rounds import stage_of
from games.kit.scene import Piece, Scene, Side, Sprite
from games.squig_hunt.rules.ending import if_it_ended_now, outcome
from games.squig_hunt.rules.names import name_of
from games.squig_hunt.rules.position import CAVERN, RADIUS, Position
from games.squig_hunt.rules.rounds import still_to_play
from games.squig_hunt.ui.offers import offers_for

GOBLIN = "A goblin runs 16 cm, or 8 with a squig. Then he may net a squig or attack a rival that he touches."
SQUIG = "A wild squig. Each round it bounces 4 to 24 cm in any direction, and bites whoever it runs into."
PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


def scene(view: Position, viewer: int | None) -> Scene:
    facing = view.tunnel_bearing(viewer or 0) - 180
    ground = [Sprite("sh-cavern", (0, 0), 10, 0), Sprite("sh-mushrooms", (0, 0), 10)]
    for rock in view.rocks:
        width = 2 * rock.radius / UNIT
        ground.append(Sprite("sh-rock", in_units(rock.at), width, rock.at.x, name=f"Rock, {width:g} cm wide"))
    for seat in range(view.seats):
        mouth = in_units(view.mouth(seat).at)
        ground.append(Sprite("sh-tunnel", mouth, 8, view.tunnel_bearing(seat), seat, "Tunnel"))
        ground.append(Sprite(f"sh-sign-{seat}", mouth, 2.6, seat=seat))
    figures = [_goblin(view, goblin) for goblin in view.goblins()]
    figures += [_squig(view, squig, facing) for squig in view.squigs()]
    # In a crush, carried squigs lie underneath and the viewer's own goblins on top.
    figures.sort(key=lambda figure: (not figure.rider, viewer is not None and figure.seat == viewer))
    stage, progress = stage_of(view, setting_up=view.setting_up)
    return Scene(
        centre=(0, 0),
        span=79,
        facing=facing,
        ground=ground,
        pieces=figures,
        sides=[_side(view, seat, viewer) for seat in range(view.seats)],
        stage=stage,
        progress=progress,
        standing=if_it_ended_now(view),
        swell=1.85,
        dark=True,
    )


def status(view: Position, goblin: str) -> str:
    figure, squig = view.pieces[goblin], view.catch_of(goblin)
    where = f"carrying {name_of(squig)}" if squig else "hunting" if figure.at else "in the tunnel"
    if figure.seat != view.turn or view.setting_up or outcome(view):
        return where
    return (
        f"{where} · {'done' if _is_spent(view, goblin) else 'can still try' if figure.moved else 'can move'}"
    )


def _is_spent(view: Position, goblin: str) -> bool:
    return not offers_for(view, goblin) if view.pieces[goblin].moved or view.pieces[goblin].acted else False


def _goblin(view: Position, goblin: str) -> Piece:
    figure = view.pieces[goblin]
    at = in_units(figure.at) if figure.at else _in_tunnel(view, goblin, figure.seat or 0)
    return Piece(
        goblin,
        name_of(goblin),
        "sh-goblin",
        at,
        RADIUS / UNIT,
        figure.seat,
        status(view, goblin),
        GOBLIN,
        spent=_is_spent(view, goblin),
    )


def _in_tunnel(view: Position, goblin: str, seat: int) -> XY:
    inside = [other for other in view.goblins(seat) if view.pieces[other].at is None]
    along = (inside.index(goblin) - (len(inside) - 1) / 2) * 6.5
    return in_units(ahead((0, 0), view.tunnel_bearing(seat) + along, CAVERN.radius + 120))


def _squig(view: Position, squig: str, facing: float) -> Piece:
    name, at, carrier = name_of(squig), view.base(squig).at, view.pieces[squig].carried_by
    if carrier is None:
        return Piece(squig, name, "sh-squig", in_units(at), RADIUS / UNIT, status="loose", about=SQUIG)
    over_his_shoulder = in_units(ahead(at, facing - 50, 230))
    return Piece(
        squig,
        name,
        "sh-squig",
        over_his_shoulder,
        0.95,
        status=f"in {name_of(carrier)}'s net",
        cover="sh-net",
        rider=carrier,
    )


def _side(view: Position, seat: int, viewer: int | None) -> Side:
    tribe = view.goblins(seat)
    note = ""
    if view.setting_up:
        note = "" if seat in view.setting_up else "ready"
    elif tribe and seat in view.order and not outcome(view):
        later = still_to_play(view)
        note = (
            "now"
            if seat == view.turn
            else "done"
            if seat not in later
            else "next"
            if seat == later[0]
            else PLACES[view.order.index(seat)]
        )
    return Side(
        number_of(len(tribe), "goblin") if tribe else "No goblins",
        str(view.banked[seat]),
        "squig banked" if view.banked[seat] == 1 else "squigs banked",
        "sh-squig",
        note,
        roster=tribe if seat == viewer else (),
    )
