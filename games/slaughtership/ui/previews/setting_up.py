"""What a tap means during set-up."""

from games.kit.offers import Gesture
from games.kit.plans import Button, Choice, Hotspot, Mark, Plan
from games.kit.refusal import IllegalAction, require
from games.kit.squares import square_at
from games.slaughtership.rules.actions import Action, Choose, Place
from games.slaughtership.rules.placing import OFF_THE_RIM, ON_POINTS, next_rabbit, places_for, set_down
from games.slaughtership.rules.position import Position, Setup, name_of
from games.slaughtership.rules.setting_up import STAGE_RULES, in_hand
from games.slaughtership.ui.scene import BIG_ABOUT, SMALL_ABOUT, centre_of, figure, terrain_sprite

_WHAT_IT_DOES = {
    "tree": "It stands on a corner, and stops half the shots at the four squares round it.",
    "hedge": "Bunnies cannot cross it, big rabbits may trip on it, and shots over it count one further.",
    "bramble": "Nobody can shoot at a rabbit hiding in it.",
    "rock": "Nothing enters its square, and no shot passes over it.",
    "road": "A rabbit can dash from one end to the other in one move.",
    "carrots": "The bunnies win only if one of them is here at the end.",
    "rabbit": "Rabbits start on your nearest row.",
}


def plan_setup(view: Position, pending: Setup, seat: int, gesture: Gesture) -> Plan[Action]:
    if pending.stage == "sides":
        return _choosing(gesture)
    hand = in_hand(view, pending)
    samples = [sample for sample in hand if sample.what == gesture.verb]
    if not samples:
        raise IllegalAction(STAGE_RULES[pending.stage], "Pick something to place first.")
    sample = next((s for s in samples if s.runs == gesture.choices.get("runs")), samples[0])
    what = sample.what
    name = name_of(next_rabbit(view, seat)) if what == "rabbit" else f"the {what}"
    marks: list[Mark] = [
        Hotspot(centre_of(what, place.at), 0.5, f"Place at {place.at}", Gesture(verb=what, cell=place.at))
        for place in places_for(view, seat, sample)
    ]
    actions = []
    if gesture.aimed:
        actions.append(place := sample.but(at=_cell(view, sample, gesture)))
        placed = set_down(view, seat, place)
        if what == "rabbit":
            marks.insert(0, figure(placed, next_rabbit(view, seat)))
        else:
            marks.insert(0, terrain_sprite(what, place.at, place.runs))
    others = [other for other in dict.fromkeys(sample.what for sample in hand) if other != what]
    ways = [("east-west", "Across"), ("north-south", "Up and down")]
    return Plan(
        f"Place {name}",
        actions,
        kicker="Set-up",
        detail=_WHAT_IT_DOES[what],
        prompt=f"Place {name} here, or pick another dot." if actions else f"Pick a dot for {name}.",
        confirm="Place it",
        marks=marks,
        choices=[Choice("runs", "Runs", sample.runs, ways)] if sample.runs else [],
        buttons=[]
        if actions
        else [Button(f"{other.capitalize()} instead", Gesture(verb=other)) for other in others],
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
    require(not gesture.aimed, "SD-3", "Use the buttons to choose your side.")
    if gesture.verb == "big":
        return Plan("Play the big rabbits?", [Choose(side="big")], detail=BIG_ABOUT, confirm="Choose them")
    if gesture.verb == "small":
        return Plan(
            "Play the small bunnies?", [Choose(side="small")], detail=SMALL_ABOUT, confirm="Choose them"
        )
    raise IllegalAction("SD-3", "Choose your side first.")
