"""The secret set-up, AC-4."""

from collections.abc import Sequence

from games.aussie_chess.rules.actions import Action, Arrange
from games.aussie_chess.rules.animals import NUMBERS, SPECIES, Kind
from games.aussie_chess.rules.events import Arranged, Dealt, LockedIn, Revealed
from games.aussie_chess.rules.position import Animal, Options, Position, animal
from games.kit.dice import Dice
from games.kit.events import Event
from games.kit.offers import Gesture
from games.kit.refusal import IllegalAction, require
from games.kit.ruleset import Prompt, Step
from games.kit.text import msg

PROMPT = Prompt(
    msg("Arrange your animals in secret."), msg("{who} is setting up."), start=Gesture(verb="arrange")
)


def setup(seats: int, options: Options, dice: Dice) -> Step[Position]:
    empty = Position(rules=options.rules)
    if options.setup == "full":
        return Step(empty.but(arranging=(0, 1)))
    order = shuffled(dice)
    pieces = army(0, arrangement(empty, 0, order)) | army(1, arrangement(empty, 1, order))
    return Step(empty.but(pieces=pieces), (Dealt(rule="AC-4", also=("ALL-3",)),))


def is_setting_up(position: Position) -> bool:
    return bool(position.arranging)


def view(position: Position, viewer: int | None) -> Position:
    if not position.arranging:
        return position
    own = {piece: one for piece, one in position.pieces.items() if one.seat == viewer}
    return unarranged(position).but(pieces=own)


def unarranged(position: Position) -> Position:
    """All that is public during set-up."""
    # Built up from nothing, so that a field added to the position stays secret until it is named here.
    return Position(
        arranging=position.arranging,
        resigned=position.resigned,
        turn=position.turn,
        time=position.time,
        map=position.map,
        rules=position.rules,
    )


def shuffled(dice: Dice) -> list[Kind]:
    return dice.shuffled(list(SPECIES))


def arrangement(position: Position, seat: int, order: Sequence[Kind]) -> Arrange:
    return Arrange(animals=dict(zip(order, position.outback.totems[seat], strict=True)))


def usual_id(seat: int, kind: Kind) -> str:
    """S for south or N for north, and then the kind's number."""
    return f"{'SN'[seat]}{NUMBERS[kind]}"


def army(seat: int, arrange: Arrange) -> dict[str, Animal]:
    return {usual_id(seat, kind): animal(seat, kind, arrange.animals[kind]) for kind in SPECIES}


def lock_in(position: Position, seat: int, action: Action) -> Step[Position]:
    require(
        seat in position.arranging, "AC-4", msg("You have locked in. The other side is still setting up.")
    )
    if not isinstance(action, Arrange):
        raise IllegalAction("AC-4", msg("Arrange your animals first."))
    require(action.animals.keys() == SPECIES.keys(), "AC-4", msg("Place each of the eight animals."))
    on_totems = set(action.animals.values()) == set(position.outback.totems[seat])
    require(on_totems, "AC-4", msg("Put one animal on each of your totems."))
    waiting = tuple(other for other in position.arranging if other != seat)
    totems = {kind: action.animals[kind] for kind in SPECIES}
    events: list[Event] = [
        Arranged(seat=seat, rule="AC-4", animals=totems, secret=True),
        LockedIn(seat=seat, rule="AC-4"),
    ]
    if not waiting:
        events.append(Revealed(rule="AC-4", reveals=True))
    return Step(position.but(arranging=waiting, pieces=position.pieces | army(seat, action)), tuple(events))
