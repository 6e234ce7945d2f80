"""The secret set-up, AC-4."""

from collections.abc import Sequence

from games.aussie_chess.rules.actions import Action, Arrange
from games.aussie_chess.rules.animals import SPECIES, Kind
from games.aussie_chess.rules.events import Arranged, Dealt, LockedIn, Revealed
from games.aussie_chess.rules.outback import TOTEMS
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
    if options.setup == "full":
        return Step(Position(arranging=(0, 1)))
    order = shuffled(dice)
    pieces = army(0, arrangement(0, order)) | army(1, arrangement(1, order))
    return Step(Position(pieces=pieces), (Dealt(rule="AC-4", also=("ALL-3",)),))


def is_setting_up(position: Position) -> bool:
    return bool(position.arranging)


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
    """An id is S for south or N for north, and then the level."""
    side = "S" if seat == 0 else "N"
    return {
        f"{side}{species.level}": animal(seat, kind, arrange.animals[kind])
        for kind, species in SPECIES.items()
    }


def lock_in(position: Position, seat: int, action: Action) -> Step[Position]:
    require(
        seat in position.arranging, "AC-4", msg("You have locked in. The other side is still setting up.")
    )
    if not isinstance(action, Arrange):
        raise IllegalAction("AC-4", msg("Arrange your animals first."))
    require(action.animals.keys() == SPECIES.keys(), "AC-4", msg("Place each of the eight animals."))
    on_totems = set(action.animals.values()) == set(TOTEMS[seat])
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
