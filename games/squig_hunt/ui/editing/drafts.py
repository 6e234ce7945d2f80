"""A draft as a whole: where it comes from, its own settings, and whether it can be played."""

from games.kit.editing import Setting
from games.kit.model import Malformed
from games.kit.narration import SEAT_COLOURS
from games.kit.refusal import IllegalAction, require
from games.kit.text import msg
from games.squig_hunt.rules.house_rules import MOST_SQUIGS
from games.squig_hunt.rules.position import Options, Position
from games.squig_hunt.rules.validation import validate


def from_moment(position: Position) -> Position:
    # A tribe that had no goblins drew no card, and may be given some now.
    order = tuple(dict.fromkeys((*position.order, *range(position.seats))))
    draft = position.rested().but(order=order, resigned=(), setting_up=(), finished=False)
    if position.finished or position.round > position.rounds:
        return draft.but(round=1, turn=order[0])
    return draft


def settings(draft: Position) -> list[Setting]:
    tribes = SEAT_COLOURS[: draft.seats]
    banked = [
        Setting(
            f"banked-{seat}",
            msg("Squigs banked by {tribe}", tribe=tribe),
            count,
            most=max(MOST_SQUIGS, count),
        )
        for seat, (tribe, count) in enumerate(zip(tribes, draft.banked, strict=True))
    ]
    return [
        Setting("starts", msg("Who starts"), draft.turn, "choice", labels=tribes),
        Setting("round", msg("Starting round"), draft.round, least=1, most=draft.rounds),
        *banked,
    ]


def change(draft: Position, setting: str, value: int) -> Position:
    if setting == "starts":
        return draft.but(turn=value, order=tuple((value + step) % draft.seats for step in range(draft.seats)))
    if setting == "round":
        return draft.but(round=value)
    banked = (value if setting == f"banked-{seat}" else count for seat, count in enumerate(draft.banked))
    return draft.but(banked=tuple(banked))


def check_ready(draft: Position) -> None:
    for seat, tribe in enumerate(SEAT_COLOURS[: draft.seats]):
        require(draft.goblins(seat), "SH-1", msg("{tribe} needs at least one goblin.", tribe=tribe))
    require(draft.squigs(), "SH-17", msg("There is nothing to hunt yet. Add at least one squig."))
    try:
        validate(draft, draft.seats, Options(rounds=draft.rounds, rules=draft.rules))
    except Malformed as error:
        problem = msg("This cavern cannot be played ({problem}).", problem=error.message)
        raise IllegalAction("SH-2", problem) from None
