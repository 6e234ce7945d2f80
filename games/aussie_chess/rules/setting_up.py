"""The secret set-up, AC-4."""

from collections.abc import Sequence

from games.aussie_chess.rules.actions import Action, Arrange
from games.aussie_chess.rules.animals import SPECIES, Kind
from games.aussie_chess.rules.outback import TOTEMS
from games.aussie_chess.rules.position import Animal, Position, animal
from games.kit.dice import Dice
from games.kit.events import Event
from games.kit.offers import Gesture
from games.kit.refusal import IllegalAction, require
from games.kit.ruleset import BaseOptions, Prompt, Step

PROMPT = Prompt("Arrange your animals in secret.", "is setting up.", start=Gesture(verb="arrange"))


def setup(seats: int, options: BaseOptions, dice: Dice) -> Step[Position]:
    if options.setup == "full":
        return Step(Position(arranging=(0, 1)))
    order = shuffled(dice)
    pieces = army(0, arrangement(0, order)) | army(1, arrangement(1, order))
    return Step(Position(pieces=pieces), (Event("deal", rule="AC-4", also=("ALL-3",)),))


def view(position: Position, viewer: int | None) -> Position:
    if not position.arranging:
        return position
    # Built up from nothing, so that a field added to the position stays secret until it is named here.
    own = {piece: one for piece, one in position.pieces.items() if one.seat == viewer}
    return Position(arranging=position.arranging, resigned=position.resigned, time=position.time, pieces=own)


def shuffled(dice: Dice) -> list[Kind]:
    return dice.shuffled(list(SPECIES))


def arrangement(seat: int, order: Sequence[Kind]) -> Arrange:
    return Arrange(animals=dict(zip(order, TOTEMS[seat], strict=True)))


def army(seat: int, arrange: Arrange) -> dict[str, Animal]:
    return {
        f"{'SN'[seat]}{species.level}": animal(seat, kind, arrange.animals[kind])
        for kind, species in SPECIES.items()
    }


def lock_in(position: Position, seat: int, action: Action) -> Step[Position]:
    require(seat in position.arranging, "AC-4", "You have locked in. The other side is still setting up.")
    if not isinstance(action, Arrange):
        raise IllegalAction("AC-4", "Arrange your animals first.")
    require(action.animals.keys() == SPECIES.keys(), "AC-4", "Place each of the eight animals.")
    on_totems = set(action.animals.values()) == set(TOTEMS[seat])
    require(on_totems, "AC-4", "Put one animal on each of your totems.")
    waiting = tuple(other for other in position.arranging if other != seat)
    events = [
        Event("arrange", seat, "AC-4", facts=dict(action.animals), secret=True),
        Event("lock", seat, "AC-4"),
    ]
    if not waiting:
        events.append(Event("reveal", rule="AC-4", reveals=True))
    return Step(position.but(arranging=waiting, pieces=position.pieces | army(seat, action)), tuple(events))
