"""What a tap means during set-up."""

from games.kit.offers import Gesture
from games.kit.plans import Button, Choice, Hotspot, Mark, Note, Plan, Row
from games.kit.refusal import IllegalAction, require
from games.kit.squares import square_at
from games.kit.text import msg
from games.slaughtership.rules.actions import Action, Choose, Place
from games.slaughtership.rules.names import THE_THING, THING_TITLES, name_of
from games.slaughtership.rules.placing import OFF_THE_RIM, ON_POINTS, next_rabbit, places_for, set_down
from games.slaughtership.rules.position import Position, Setup
from games.slaughtership.rules.setting_up import STAGE_RULES, in_hand
from games.slaughtership.ui.scene import BIG_ABOUT, SMALL_ABOUT, centre_of, figure, shade, terrain_sprite
from games.slaughtership.ui.terrain import RUNS, WAYS, what_it_does


def plan_setup(view: Position, pending: Setup, seat: int, gesture: Gesture) -> Plan[Action]:
    if pending.stage == "sides":
        return _choosing(gesture)
    hand = in_hand(view, pending)
    samples = [sample for sample in hand if sample.what == gesture.verb]
    if not samples:
        raise IllegalAction(STAGE_RULES[pending.stage], msg("Pick something to place first."))
    sample = next((one for one in samples if one.runs == gesture.choices.get("runs")), samples[0])
    what = sample.what
    name = name_of(next_rabbit(view, seat)) if what == "rabbit" else THE_THING[what]
    marks: list[Mark] = [
        Hotspot(
            centre_of(what, place.at),
            0.5,
            msg("Place at {square}", square=place.at),
            Gesture(verb=what, cell=place.at),
        )
        for place in places_for(view, seat, sample)
    ]
    actions = []
    if gesture.aimed:
        place = sample.but(at=_cell(view, sample, gesture))
        actions.append(place)
        placed = set_down(view, seat, place)
        if what == "rabbit":
            marks.insert(0, figure(placed, next_rabbit(view, seat)))
        else:
            marks.insert(0, terrain_sprite(what, place.at, place.runs))
        if what == "tree":
            marks.insert(0, shade(place.at))
    rows: list[Row] = [Note(what_it_does(view.rules, what))]
    if sample.runs:
        rows.append(Choice("runs", RUNS, sample.runs, list(WAYS.items())))
    if actions:
        prompt = msg("Place it, or tap another dot.")
    else:
        prompt = msg("Tap a dot for {thing}.", thing=name)
        others = dict.fromkeys(other.what for other in hand if other.what != what)
        rows += [
            Button(msg("{thing} instead", thing=THING_TITLES[other]), Gesture(verb=other)) for other in others
        ]
    return Plan(
        msg("Place {thing}", thing=name),
        actions,
        rows,
        marks,
        prompt=prompt,
        confirm=msg("Place it"),
    )


def _cell(view: Position, sample: Place, gesture: Gesture) -> str:
    if gesture.point and sample.what in ON_POINTS:
        # The grid points on the south and west rims have no names.
        corner = square_at((gesture.point[0] - 0.5, gesture.point[1] - 0.5)) or ""
        require(corner, "SD-2", OFF_THE_RIM)
        return corner
    if gesture.point:
        return square_at(gesture.point) or ""
    return view.pieces[gesture.target].at if gesture.target in view.pieces else gesture.cell or ""


def _choosing(gesture: Gesture) -> Plan[Action]:
    require(not gesture.aimed, "SD-3", msg("Use the buttons to choose your side."))
    confirm = msg("Choose them")
    if gesture.verb == "big":
        return Plan(msg("Play the big rabbits?"), [Choose(side="big")], [Note(BIG_ABOUT)], confirm=confirm)
    if gesture.verb == "small":
        return Plan(
            msg("Play the small bunnies?"), [Choose(side="small")], [Note(SMALL_ABOUT)], confirm=confirm
        )
    raise IllegalAction("SD-3", msg("Choose your side first."))
