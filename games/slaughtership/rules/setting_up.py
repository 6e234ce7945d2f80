"""The order of set-up: terrain, sides, carrots, rabbits, and who starts."""

from games.kit.dice import Dice
from games.kit.events import Event
from games.kit.offers import Gesture
from games.kit.refusal import IllegalAction, require
from games.kit.ruleset import Prompt, Step
from games.kit.squares import SQUARES, square_at
from games.kit.text import msg, sentences
from games.slaughtership.rules.actions import Action, Choose, Place
from games.slaughtership.rules.events import Placed, Prize, RolledOff, SideChosen, SideGiven, TurnBegan
from games.slaughtership.rules.names import name_of
from games.slaughtership.rules.placing import (
    ON_POINTS,
    PLACED_UNDER,
    WITH_DIRECTION,
    next_rabbit,
    places_for,
    set_down,
)
from games.slaughtership.rules.position import Options, Position, Runs, Setup, Terrain

RABBITS_A_SIDE = 4
DIRECTIONS: tuple[Runs, ...] = ("east-west", "north-south")
STAGE_RULES = {"terrain": "SD-1", "sides": "SD-3", "carrots": "SD-23", "rabbits": "SD-3"}
NOT_YOUR_TURN = msg("It is not your turn.")
_NONE_IN_HAND = {
    "tree": msg("You have no tree to place now."),
    "hedge": msg("You have no hedge to place now."),
    "bramble": msg("You have no bramble to place now."),
    "rock": msg("You have no rock to place now."),
    "road": msg("You have no road to place now."),
    "carrots": msg("You have no carrots to place now."),
    "rabbit": msg("You have no rabbit to place now."),
}


def setup(seats: int, options: Options, dice: Dice) -> Step[Position]:
    terrain: list[Terrain] = ["tree", "hedge", "bramble", "bramble"]
    if options.rocks:
        terrain.append("rock")
    if options.roads:
        terrain.append("road")
    pending = Setup(
        stage="terrain",
        to_place=(tuple(terrain), tuple(terrain)),
        sides_settled=options.sides != "roll-off",
        carrots=options.carrots,
    )
    big = 1 if options.sides == "host-small" else 0
    position = Position(rounds=options.rounds, big=big, setup=pending, rules=options.rules)
    return Step(position) if options.setup == "full" else _quick(position, dice)


def is_setting_up(position: Position) -> bool:
    return position.setup is not None


def swapping_sides(position: Position) -> dict[str, str]:
    """The sides stay with the seats, which the players have swapped."""
    return {"sides": "host-small" if position.big else "host-big"}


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


def setup_prompt(position: Position, pending: Setup) -> Prompt:
    if pending.stage == "sides":
        return Prompt(msg("You won the roll-off. Choose your side."), msg("{who} is choosing a side."))
    start = Gesture(verb=in_hand(position, pending)[0].what)
    if pending.stage == "terrain":
        return Prompt(msg("Place some terrain in your half."), msg("{who} is placing terrain."), start=start)
    if pending.stage == "carrots":
        text = msg("Plant the carrots next to the centre line.")
        return Prompt(text, msg("{who} is planting the carrots."), start=start)
    number = len(position.side(position.turn)) + 1
    count = (msg("Rabbit {number} of {last}", number=number, last=RABBITS_A_SIDE), number, RABBITS_A_SIDE)
    text = msg("Place {name} on your nearest row.", name=name_of(next_rabbit(position, position.turn)))
    return Prompt(text, msg("{who} is placing a rabbit."), count, start)


def apply_in_setup(
    position: Position, pending: Setup, seat: int, action: Action, dice: Dice
) -> Step[Position]:
    rule = STAGE_RULES[pending.stage]
    require(seat == position.turn, rule, NOT_YOUR_TURN)
    if isinstance(action, Choose) and pending.stage == "sides":
        chosen = position.but(big=seat if action.side == "big" else 1 - seat)
        return Step(_after_sides(chosen, pending), (SideChosen(seat=seat, rule=rule, side=action.side),))
    if not isinstance(action, Place) or pending.stage == "sides":
        raise IllegalAction(rule, sentences(msg("Set-up comes first."), setup_prompt(position, pending).text))
    holds = any(action.what == sample.what for sample in in_hand(position, pending))
    require(holds, rule, _NONE_IN_HAND[action.what])
    placed = set_down(position, seat, action)
    piece = next_rabbit(position, seat) if action.what == "rabbit" else ""
    best, *also = PLACED_UNDER[action.what]
    event = Placed(seat=seat, rule=best, also=tuple(also), what=action.what, at=action.at, piece=piece)
    return Step(placed, (event,)).then(_after_placing(placed, pending, action, dice))


def _after_placing(position: Position, pending: Setup, place: Place, dice: Dice) -> Step[Position]:
    seat = position.turn
    if pending.stage == "carrots":
        return Step(position.but(setup=pending.but(stage="rabbits")))
    if pending.stage == "rabbits":
        if len(position.pieces) < 2 * RABBITS_A_SIDE or dice.looking_ahead:
            return Step(position.but(turn=1 - seat))
        roll_off = _roll_off("SD-4", "first-turn", dice)
        first = roll_off.seat
        return Step(
            position.but(setup=None, turn=first, first=first), (roll_off, TurnBegan(seat=first, round=1))
        )
    hands: list[list[str]] = [list(hand) for hand in pending.to_place]
    hands[seat].remove(place.what)
    pending = pending.but(to_place=tuple(map(tuple, hands)))
    if any(hands) or dice.looking_ahead:
        return Step(position.but(turn=1 - seat, setup=pending))
    if pending.sides_settled:
        return Step(_after_sides(position, pending))
    roll_off = _roll_off("SD-3", "choice-of-side", dice)
    return Step(position.but(turn=roll_off.seat, setup=pending.but(stage="sides")), (roll_off,))


def _after_sides(position: Position, pending: Setup) -> Position:
    stage = "carrots" if pending.carrots else "rabbits"
    return position.but(turn=position.big, setup=pending.but(stage=stage, sides_settled=True))


def _roll_off(rule: str, prize: Prize, dice: Dice) -> RolledOff:
    winner, faces = dice.roll_off((0, 1))
    return RolledOff(seat=winner, rule=rule, dice=tuple(faces), prize=prize)


def sensible_places(position: Position, pending: Setup) -> list[Place]:
    """Places for the next thing in hand that keep it in the game: off the back rows and the flanks."""
    what = in_hand(position, pending)[0].what
    samples = [sample for sample in in_hand(position, pending) if sample.what == what]
    legal = [place for sample in samples for place in places_for(position, position.turn, sample)]
    return [place for place in legal if _is_central(place)] or legal


def _is_central(place: Place) -> bool:
    column, row = SQUARES[place.at]
    if place.what in ON_POINTS:
        return 2 <= column <= 6 and 2 <= row <= 6
    if place.what == "rabbit":
        return 2 <= column <= 7
    return 2 <= column <= 7 and 3 <= row <= 6


def _quick(position: Position, dice: Dice) -> Step[Position]:
    """ALL-3: the dice place one side's pieces, and the other side's match them across the centre."""
    events: tuple[Event, ...] = ()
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
        position, events = apply_in_setup(position, pending, position.turn, action, dice)
    sides = [SideGiven(seat=seat, rule="SD-3", also=also, side=position.size_of(seat)) for seat in (0, 1)]
    # Of all those steps, the players need only what followed the last rabbit: who starts.
    return Step(position, (*sides, *(event for event in events if not isinstance(event, Placed))))


def _opposite(place: Place) -> Place:
    x, y = SQUARES[place.at]
    edge = 8 if place.what in ON_POINTS else 9
    return place.but(at=square_at((edge - x, edge - y)))
