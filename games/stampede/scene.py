"""The field as it is drawn. The drawings are in templates/art/stampede.svg."""

from games.kit.geometry.points import UNIT, ahead, from_units, in_units, measured
from games.kit.refusal import allowed
from games.kit.rounds import stage_of
from games.kit.scene import Badge, Piece, Scene, Side, Sprite, Standing
from games.kit.words import number_of
from games.stampede.ending import lamb_points, leaders, outcome
from games.stampede.livestock.lanes import WAYS, heading_of, lane_of
from games.stampede.names import name_of
from games.stampede.offers import still_to_act
from games.stampede.position import PROFILES, SEATS, Group, Position
from games.stampede.setting_up import from_side
from games.stampede.soldiers import check_move

CENTRE = (45, 45)
SOLDIER = "Each turn he has a move of 12 cm and one deed: herd, drive, fire, reload or fight."
MOST_LAMB_SHOWN = 5


def scene(view: Position, viewer: int | None) -> Scene:
    ground = [Sprite("st-field", CENTRE, 10, 0), Sprite("st-grass", CENTRE, 10)]
    ground += [Sprite("st-north", (4.5, 85), 6, 0), Sprite("st-n", (4.5, 85), 6)]
    for seat in SEATS:
        ground += [*_pen(view, seat), *_camp(view, seat)]
    for hay in view.haystacks:
        width = 2 * hay.radius / UNIT
        ground.append(Sprite("st-haystack", in_units(hay.at), width, name=f"Haystack, {width:g} cm wide"))
    in_play = not view.setting_up and not outcome(view)
    for group in view.groups() if in_play else ():
        ground += _ways(view, group) if view.pieces[group[0]].bolts_in else []
    ready = still_to_act(view) if in_play else None
    # Lower on the screen is nearer, so that a flock overlaps as a crowd does. Soldiers lie on top.
    animals = sorted(view.animals(), key=lambda one: (-from_side(viewer or 0, view.pieces[one].at).y, one))
    ahead_now = leaders(view)
    stage, progress = stage_of(view, setting_up=view.setting_up)
    return Scene(
        centre=CENTRE,
        span=95,
        facing=180 * (viewer or 0),
        ground=ground,
        pieces=[
            *(animal_piece(view, one) for one in animals),
            *(_soldier(view, one, ready) for one in view.soldiers()),
        ],
        sides=[_side(view, seat, viewer) for seat in SEATS],
        stage=stage,
        progress=progress,
        standing=Standing(
            (("Points", view.scores), *([("Roast lamb", view.lamb)] if any(view.lamb) else [])),
            tuple(ahead_now),
            0 if len(ahead_now) == 1 and not view.resigned else None,
        ),
        swell=2.2,
    )


def status(view: Position, soldier: str, is_ready: bool | None) -> str:
    """`is_ready` is None outside his side's turn."""
    figure = view.pieces[soldier]
    words = ["loaded" if figure.loaded else "empty", *(["down"] if figure.down else [])]
    if is_ready is not None:
        left = ["move"] * allowed(check_move, view, soldier) + ["deed"] * (not figure.acted)
        words.append(" and ".join(left) + " left" * (len(left) == 1) if is_ready else "done")
    return " · ".join(words)


def _soldier(view: Position, soldier: str, ready: list[str] | None) -> Piece:
    figure, profile = view.pieces[soldier], view.profile(soldier)
    is_ready = soldier in ready if ready is not None and figure.seat == view.turn else None
    badges = [Badge("nw", art="st-loaded" if figure.loaded else "st-empty")]
    if is_ready and (figure.acted or figure.moved or figure.down):
        badges.append(Badge("ne", art="st-move-left" if figure.acted else "st-deed-left"))
    return Piece(
        soldier,
        name_of(soldier),
        "st-soldier" if figure.loaded else "st-soldier-empty",
        in_units(figure.at),
        profile.radius / UNIT,
        figure.seat,
        status(view, soldier, is_ready),
        SOLDIER,
        pips=(figure.wounds, profile.wounds),
        pips_of="wounds left",
        badges=tuple(badges),
        cover="st-dazed" if figure.down else "",
        down=figure.down,
        spent=is_ready is False,
    )


def animal_piece(view: Position, animal: str) -> Piece:
    figure, profile = view.pieces[animal], view.profile(animal)
    over = outcome(view) is not None
    moods = (
        "herded this turn" if figure.herded else "calm",
        "bolts as this turn ends",
        "bolts after next turn",
    )
    about = (
        f"Worth {profile.worth} in a pen. It trots {measured(profile.trot)} cm, "
        f"runs {measured(profile.run)}, and adds {profile.might} in a melee."
    )
    return Piece(
        animal,
        name_of(animal),
        f"st-{figure.kind}{'-frightened' if figure.bolts_in else ''}",
        in_units(figure.at),
        profile.radius / UNIT,
        status="on the field" if over else moods[figure.bolts_in],
        about=f"{about} A d8 will pick one of the eight numbered ways."
        if figure.bolts_in and not over
        else about,
        pips=(figure.wounds, profile.wounds) if figure.wounds < profile.wounds else None,
        pips_of="wounds left",
        spent=figure.herded and animal == view.group_of(animal)[0] and not figure.bolts_in,
    )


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


def _pen(view: Position, seat: int) -> list[Sprite]:
    """The animals fill it from the back, out of the soldiers' way."""
    kinds = [penned.kind for penned in view.penned if penned.seat == seat]
    apart = min(5.4, 24 / max(1, len(kinds) - 1))
    sprites = [Sprite("st-pen", _on_side(seat, 45, 7.5), 10, 180 * seat, seat, "Pen")]
    for number, kind in enumerate(kinds):
        at = _on_side(seat, 33.2 + apart * number, 3.4 + (2.4 * (number % 2) if apart < 5 else 0))
        sprites.append(Sprite(f"st-{kind}-penned", at, 3.4 + PROFILES[kind].radius / UNIT))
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
        sprites.append(Sprite("st-provost", _on_side(seat, 66, 14), 11))
    return sprites


def _side(view: Position, seat: int, viewer: int | None) -> Side:
    party = view.soldiers(seat)
    penned = [
        Piece(one.piece, name_of(one.piece), f"st-{one.kind}", CENTRE, 1)
        for one in view.penned
        if one.seat == seat
    ]
    return Side(
        number_of(len(party), "soldier") if party else "Not placed yet" if view.setting_up else "No soldiers",
        str(view.scores[seat]),
        "point" if view.scores[seat] == 1 else "points",
        roster=party if seat == viewer else (),
        trophies=[*penned, *[Piece("lamb", "a roast lamb", "st-lamb", CENTRE, 1)] * view.lamb[seat]],
    )
