"""The order of set-up: terrain, sides, carrots, rabbits, and who starts."""

from games.kit.dice import Dice
from games.kit.events import Event
from games.kit.offers import Gesture
from games.kit.refusal import IllegalAction, require
from games.kit.ruleset import Prompt, Step
from games.kit.squares import SQUARES, row, square_at
from games.slaughtership.rules.actions import Action, Choose, Place
from games.slaughtership.rules.placing import (
    ON_POINTS,
    PLACED_UNDER,
    WITH_DIRECTION,
    next_rabbit,
    places_for,
    set_down,
)
from games.slaughtership.rules.position import Options, Position, Runs, Setup, Terrain, name_of

RABBITS_A_SIDE = 4
DIRECTIONS: tuple[Runs, ...] = ("east-west", "north-south")
STAGE_RULES = {"terrain": "SD-1", "sides": "SD-3", "carrots": "SD-23", "rabbits": "SD-3"}


def setup(seats: int, options: Options, dice: Dice) -> Step[Position]:
    terrain: list[Terrain] = ["tree", "hedge", "bramble", "bramble"]
    terrain += ["rock"] if options.rocks else []
    terrain += ["road"] if options.roads else []
    pending = Setup(
        stage="terrain",
        to_place=(tuple(terrain), tuple(terrain)),
        sides_settled=options.sides != "roll-off",
        carrots=options.carrots,
    )
    position = Position(rounds=options.rounds, big=int(options.sides == "host-small"), setup=pending)
    return Step(position) if options.setup == "full" else _quick(position, dice)


def already_set_up() -> IllegalAction:
    return IllegalAction("SD-1", "The meadow is already set up.")


def in_hand(position: Position, pending: Setup) -> list[Place]:
    """One sample of each thing that the seat to act may place, with no square yet."""
    if pending.stage == "terrain":
        return [
            Place(what=what, at="", runs=runs)
            for what in dict.fromkeys(pending.to_place[position.turn])
            for runs in (DIRECTIONS if what in WITH_DIRECTION else (None,))
        ]
    if pending.stage == "sides":
        return []
    return [Place(what="carrots" if pending.stage == "carrots" else "rabbit", at="")]


def prompt(position: Position, pending: Setup) -> Prompt:
    if pending.stage == "sides":
        return Prompt("You won the roll-off. Choose your side.", "is choosing a side.")
    start = Gesture(verb=in_hand(position, pending)[0].what)
    if pending.stage == "terrain":
        return Prompt("Place some terrain in your half.", "is placing terrain.", start=start)
    if pending.stage == "carrots":
        return Prompt("Plant the carrots next to the centre line.", "is planting the carrots.", start=start)
    count = ("Rabbit", len(position.side(position.turn)) + 1, RABBITS_A_SIDE)
    name = name_of(next_rabbit(position, position.turn))
    return Prompt(f"Place {name} on your nearest row.", "is placing a rabbit.", count, start)


def apply(position: Position, pending: Setup, seat: int, action: Action, dice: Dice) -> Step[Position]:
    rule = STAGE_RULES[pending.stage]
    require(seat == position.turn, rule, "It is not your turn.")
    if isinstance(action, Choose) and pending.stage == "sides":
        chosen = position.but(big=seat if action.side == "big" else 1 - seat)
        event = Event("choose", seat, rule, facts={"side": chosen.side_name(seat)})
        return Step(_after_sides(chosen, pending), (event,))
    if not isinstance(action, Place) or pending.stage == "sides":
        raise IllegalAction(rule, f"Set-up comes first. {prompt(position, pending).text}")
    holds = any(action.what == sample.what for sample in in_hand(position, pending))
    require(holds, rule, f"You have no {action.what} to place now.")
    placed = set_down(position, seat, action)
    piece = next_rabbit(position, seat) if action.what == "rabbit" else ""
    best, *also = PLACED_UNDER[action.what]
    event = Event("place", seat, best, piece, facts={"what": action.what, "at": action.at}, also=tuple(also))
    return Step(placed, (event,)).then(_after_placing(placed, pending, action, dice))


def _after_placing(position: Position, pending: Setup, place: Place, dice: Dice) -> Step[Position]:
    seat = position.turn
    if pending.stage == "carrots":
        return Step(position.but(setup=pending.but(stage="rabbits")))
    if pending.stage == "rabbits":
        if len(position.pieces) < 2 * RABBITS_A_SIDE or dice.looking_ahead:
            return Step(position.but(turn=1 - seat))
        first, event = _roll_off("SD-4", "starts", dice)
        opening = Event("turn", first, facts={"round": 1})
        return Step(position.but(setup=None, turn=first, first=first), (event, opening))
    hands = [list(hand) for hand in pending.to_place]
    hands[seat].pop([*map(str, hands[seat])].index(place.what))
    pending = pending.but(to_place=tuple(map(tuple, hands)))
    if any(hands) or dice.looking_ahead:
        return Step(position.but(turn=1 - seat, setup=pending))
    if pending.sides_settled:
        return Step(_after_sides(position, pending))
    chooser, event = _roll_off("SD-3", "chooses a side", dice)
    return Step(position.but(turn=chooser, setup=pending.but(stage="sides")), (event,))


def _after_sides(position: Position, pending: Setup) -> Position:
    stage = "carrots" if pending.carrots else "rabbits"
    return position.but(turn=position.big, setup=pending.but(stage=stage, sides_settled=True))


def _roll_off(rule: str, prize: str, dice: Dice) -> tuple[int, Event]:
    winner, faces = dice.roll_off((0, 1))
    return winner, Event("roll-off", winner, rule, dice=tuple(faces), facts={"prize": prize})


def sensible_places(position: Position, pending: Setup) -> list[Place]:
    """Places for the next thing in hand that keep it in the game: off the back rows and the flanks."""
    what = in_hand(position, pending)[0].what
    samples = [sample for sample in in_hand(position, pending) if sample.what == what]
    legal = [place for sample in samples for place in places_for(position, position.turn, sample)]
    rows = (2, 3, 5, 6) if what in ON_POINTS else (1, 8) if what == "rabbit" else (3, 4, 5, 6)
    last_column = 6 if what in ON_POINTS else 7
    return [
        place for place in legal if row(place.at) in rows and 2 <= SQUARES[place.at][0] <= last_column
    ] or legal


def _quick(position: Position, dice: Dice) -> Step[Position]:
    """ALL-3: the dice place one side's pieces, and the other side's match them across the centre."""
    told: list[Event] = []
    unmatched: Place | None = None
    also: tuple[str, ...] = ()
    while pending := position.setup:
        action: Action
        if pending.stage == "sides":
            action, also = Choose(side="small"), ("SD-4", "ALL-3")
        elif unmatched:
            action, unmatched = _opposite(unmatched), None
        else:
            action = dice.pick(sensible_places(position, pending))
            unmatched = None if pending.stage == "carrots" else action
        position, events = apply(position, pending, position.turn, action, dice)
        told += [event for event in events if event.kind != "place" and event.rule != "SD-3"]
    sides = [
        Event("side", seat, "SD-3", facts={"side": position.side_name(seat)}, also=also) for seat in (0, 1)
    ]
    return Step(position, (*sides, *told))


def _opposite(place: Place) -> Place:
    x, y = SQUARES[place.at]
    edge = 8 if place.what in ON_POINTS else 9
    return place.but(at=square_at((edge - x, edge - y)))
