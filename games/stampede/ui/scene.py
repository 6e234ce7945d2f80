"""The field as it is drawn. The drawings are in art.svg."""

from functools import cache

from games.kit.geometry.points import UNIT, ahead, from_units, in_units
from games.kit.refusal import allowed
from games.kit.remembering import once_for_a_position
from games.kit.rounds import stage_of
from games.kit.scene import Badge, Force, Piece, Scene, Side, Sprite
from games.kit.text import Text, labels, msg, msg_in, plural, sentences
from games.stampede.rules.ending import lamb_points, outcome
from games.stampede.rules.livestock.lanes import WAYS, heading_of, lane_of
from games.stampede.rules.names import name_of
from games.stampede.rules.position import SEATS, Figure, Group, Position, from_side
from games.stampede.rules.soldiers import check_move
from games.stampede.rules.turns import still_to_act
from games.stampede.ui.descriptions import about_animal, about_ground, about_soldiers, own_goal

CENTRE = (45, 45)
MOST_LAMB_SHOWN = 5
HEIGHTS = {"soldier": 6, "sheep": 4.6, "donkey": 6, "ox": 7, "horse": 7.4, "mule": 6.4}

_PASTURE = (
    Sprite("st-grass", CENTRE, 10),
    Sprite("st-track", CENTRE, 10, 0),
    Sprite("st-wall", CENTRE, 10),
    Sprite("st-north", (4.5, 85), 6, 0),
    Sprite("st-n", (4.5, 85), 6),
)
_GROUND_ART = {
    "haystack": ("st-straw", "fig-haystack"),
    "pond": ("st-bank", "st-water"),
    "copse": ("st-undergrowth", "fig-copse"),
}
_LOADED, _EMPTY = msg_in("a musket", "loaded"), msg_in("a musket", "empty")
_DOWN, _DONE = msg_in("a soldier", "down"), msg_in("a soldier", "done")
_CALM = msg_in("an animal", "calm")


def scene(view: Position, viewer: int | None) -> Scene:
    ground = list(_PASTURE)
    for seat in SEATS:
        ground += [*_pen(seat, is_near=seat == (viewer or 0)), *_penned(view, seat), *_camp(view, seat)]
    ground += [*_terrain(view), *_ways_to_bolt(view)]
    return Scene(
        centre=CENTRE,
        span=98,
        facing=180 * (viewer or 0),
        ground=ground,
        pieces=list(_pieces(view)),
        sides=[_side(view, seat, viewer) for seat in SEATS],
        stage=stage_of(view, setting_up=view.setting_up),
        swell=1.6,
        goal=own_goal(view),
    )


@once_for_a_position
def ready_soldiers(view: Position) -> list[str]:
    return still_to_act(view)


def _is_in_play(view: Position) -> bool:
    return not view.setting_up and not outcome(view)


@once_for_a_position
def _pieces(view: Position) -> list[Piece]:
    """They look the same to every viewer."""
    ready = ready_soldiers(view) if _is_in_play(view) else None
    about = about_soldiers(view)
    return [
        *(animal_piece(view, one) for one in view.animals()),
        *(_soldier(view, one, ready, about) for one in view.soldiers()),
    ]


def status(view: Position, soldier: str, is_ready: bool | None) -> Text:
    """`is_ready` is None outside his side's turn."""
    figure = view.pieces[soldier]
    return labels(
        _LOADED if figure.loaded else _EMPTY,
        _DOWN if figure.down else None,
        None if is_ready is None else _left_to_do(view, soldier, is_ready),
    )


def _left_to_do(view: Position, soldier: str, is_ready: bool) -> Text:
    if not is_ready:
        return _DONE
    if view.pieces[soldier].acted:
        return msg("move left")
    return msg("move and deed") if allowed(check_move, view, soldier) else msg("deed left")


@cache
def _wounds_left(left: int, most: int) -> Text:
    return plural("{left} of {count} wound left", "{left} of {count} wounds left", most, left=left)


def _soldier(view: Position, soldier: str, ready: list[str] | None, about: Text) -> Piece:
    figure, profile = view.pieces[soldier], view.profile(soldier)
    is_ready = soldier in ready if ready is not None and figure.seat == view.turn else None
    badges = []
    if is_ready and (figure.acted or figure.moved or figure.down):
        badges.append(Badge("ne", art="st-move-left" if figure.acted else "st-deed-left"))
    return Piece(
        soldier,
        name_of(soldier),
        "fig-musketeer" if figure.loaded else "fig-musketeer-empty",
        in_units(figure.at),
        profile.radius / UNIT,
        figure.seat,
        status(view, soldier, is_ready),
        about,
        pips=(figure.wounds, profile.wounds),
        pips_label=_wounds_left(figure.wounds, profile.wounds),
        badges=tuple(badges),
        down=figure.down,
        spent=is_ready is False,
        height=HEIGHTS["soldier"],
    )


def animal_piece(view: Position, animal: str) -> Piece:
    figure, profile = view.pieces[animal], view.profile(animal)
    over = outcome(view) is not None
    about: Text = about_animal(profile)
    if figure.bolts_in and not over:
        about = sentences(about, msg("A d8 will pick one of the eight numbered ways."))
    is_hurt = figure.wounds < profile.wounds
    return Piece(
        animal,
        name_of(animal),
        f"fig-{figure.kind}-frightened" if figure.bolts_in else f"fig-{figure.kind}",
        in_units(figure.at),
        profile.radius / UNIT,
        status=msg("on the field") if over else _mood(figure),
        about=about,
        pips=(figure.wounds, profile.wounds) if is_hurt else None,
        pips_label=_wounds_left(figure.wounds, profile.wounds) if is_hurt else "",
        spent=figure.herded and animal == view.group_of(animal)[0] and not figure.bolts_in,
        height=HEIGHTS[figure.kind],
    )


def _mood(animal: Figure) -> Text:
    if animal.bolts_in == 1:
        return msg("bolts as this turn ends")
    if animal.bolts_in == 2:
        return msg("bolts after next turn")
    return msg("herded this turn") if animal.herded else _CALM


@once_for_a_position
def _terrain(view: Position) -> list[Sprite]:
    """Every footprint comes before anything on one, so that ponds that overlap share their water."""
    footprints, tops = [], []
    for kind, disc in view.terrain():
        at, width, (footprint, top) = in_units(disc.at), 2 * disc.radius / UNIT, _GROUND_ART[kind]
        footprints.append(Sprite(footprint, at, width, name=about_ground(kind, disc)))
        tops.append(Sprite(top, at, 0.94 * width))
    return footprints + tops


@once_for_a_position
def _ways_to_bolt(view: Position) -> list[Sprite]:
    if not _is_in_play(view):
        return []
    # No soldier shortens a lane, and finding whom it would meet is much of the work.
    field = view.without(*view.soldiers())
    bolting = [group for group in view.groups() if view.pieces[group[0]].bolts_in]
    return [sprite for group in bolting for sprite in _ways(field, group)]


def _ways(view: Position, group: Group) -> list[Sprite]:
    """The eight ways that it may bolt, each as far as it would get, with the d8's face at the end."""
    middle, sprites = view.middle(group), []
    for way in WAYS:
        heading = heading_of(way)
        length = lane_of(view, group, heading).length
        sprites.append(Sprite("st-way", in_units(middle), length / UNIT, heading))
        sprites.append(Sprite(f"st-way-{way}", in_units(ahead(middle, heading, length)), 3.4))
    return sprites


def _on_side(seat: int, x: float, y: float) -> tuple[float, float]:
    return in_units(from_side(seat, from_units((x, y))))


@cache
def _pen(seat: int, *, is_near: bool) -> list[Sprite]:
    middle = _on_side(seat, 45, 7.5)
    return [
        Sprite("st-pen", middle, 10, seat=seat, name=msg_in("for animals", "Pen")),
        Sprite("st-fence-near" if is_near else "st-fence-far", middle, 10, seat=seat),
        Sprite(f"st-sign-{seat}", _on_side(seat, 45, -1), 3, seat=seat),
    ]


def _penned(view: Position, seat: int) -> list[Sprite]:
    """They fill the pen from the back, out of the soldiers' way, in two staggered rows."""
    kinds = [penned.kind for penned in view.penned if penned.seat == seat]
    apart = min(4.4, 22 / max(1, len(kinds) - 1))
    sprites = []
    for number, kind in enumerate(kinds):
        at = _on_side(seat, 34 + apart * number, 6.5 if number % 2 else 2.5)
        sprites.append(Sprite(f"fig-{kind}-penned", at, 0.9 * HEIGHTS[kind], seat=seat))
    return sprites


def _camp(view: Position, seat: int) -> list[Sprite]:
    """The roast lamb beside a side's pen, and at the end the Provost, with what he made of each."""
    spots = [
        _on_side(seat, 64 + 5.2 * number, 3.4) for number in range(min(MOST_LAMB_SHOWN, view.lamb[seat]))
    ]
    sprites = [Sprite("st-lamb", spot, 5) for spot in spots]
    for spot, face in zip(spots, view.provosts[seat], strict=False):
        sprites.append(Sprite("st-unnoticed" if lamb_points(face) > 0 else "st-noticed", spot, 5))
    if view.provosts[seat]:
        sprites.append(Sprite("fig-provost", _on_side(seat, 66, 11), 7))
    return sprites


def _side(view: Position, seat: int, viewer: int | None) -> Side:
    party = view.soldiers(seat)
    penned = [
        Piece(one.piece, name_of(one.piece), f"fig-{one.kind}", CENTRE, 1)
        for one in view.penned
        if one.seat == seat
    ]
    lamb = Piece("lamb", msg("a roast lamb"), "st-lamb", CENTRE, 1)
    if party:
        title = plural("{count} soldier", "{count} soldiers", len(party))
    else:
        title = msg("Not placed yet") if view.setting_up else msg("No soldiers")
    return Side(
        title,
        str(view.scores[seat]),
        plural("point", "points", view.scores[seat]),
        roster=party if seat == viewer else (),
        trophies=penned + [lamb] * view.lamb[seat],
        forces=[Force("fig-musketeer", len(party), title)] if party and seat != viewer else (),
        cheering=["fig-musketeer-cheering"] * 6,
    )
