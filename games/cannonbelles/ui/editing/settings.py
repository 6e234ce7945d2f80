"""What can be set, of a figure and of the whole draft."""

from games.cannonbelles.rules.names import ARMIES
from games.cannonbelles.rules.position import FULL, Earned, Figure, Kind, Position
from games.kit.editing import Setting
from games.kit.text import Text, msg, msg_in

_MOST_POINTS = 200
_FALLEN: dict[Kind, tuple[Text, int]] = {
    "infantry": (msg("Fallen infantry to bring back"), 50),
    "cavalry": (msg("Fallen cavalry to bring back"), 10),
    "cannon": (msg("Fallen cannons to bring back"), 3),
}


def of_draft(draft: Position) -> list[Setting]:
    armies = [ARMIES[edge] for edge in draft.edges]
    return [
        Setting("starts", msg("Who starts"), draft.turn, "choice", labels=armies),
        _number("round", msg("Starting round"), draft.round, 1, draft.rounds),
        *(
            _number(f"score-{seat}", msg("Score of {army}", army=army), draft.scores[seat], 0, _MOST_POINTS)
            for seat, army in enumerate(armies)
        ),
    ]


def change_draft(draft: Position, setting: str, value: int) -> Position:
    if setting == "starts":
        return draft.but(turn=value, first=value)
    if setting == "round":
        return draft.but(round=value)
    seat = int(setting.removeprefix("score-"))
    # What the old score was made of could add up to more than the new one.
    earned = (*draft.earned[:seat], Earned(), *draft.earned[seat + 1 :])
    return draft.but(earned=earned).scoring(seat, value - draft.scores[seat])


def of_figure(draft: Position, figure: Figure, *, is_laden: bool) -> list[Setting]:
    if figure.kind == "monarch":
        return _of_queen(draft, figure)
    if figure.is_soldier and figure.at and not is_laden:
        return [Setting("freed", msg("Unarmed until home"), int(figure.freed), "switch")]
    return []


def change_figure(draft: Position, piece: str, setting: str, value: int) -> Position:
    seat = draft.pieces[piece].seat
    for kind, fallen in draft.defeated[seat].counts.items():
        if setting == kind:
            return draft.counting_defeated(seat, kind, value - fallen)
    if setting == "eaten":
        return draft.with_figure(piece, eaten=value, rested=0)
    if setting == "jailer":
        return draft.with_figure(piece, imprisoned_by=_jailers(draft, seat)[value])
    return draft.with_figure(piece, freed=bool(value))


def _of_queen(draft: Position, queen: Figure) -> list[Setting]:
    found = [_number("eaten", msg("Pies eaten"), queen.eaten, 0, FULL)]
    if queen.at:
        jailers = _jailers(draft, queen.seat)
        names = [msg_in("jailer", "Nobody") if one is None else ARMIES[draft.edges[one]] for one in jailers]
        found.append(
            Setting(
                "jailer", msg("Imprisoned by"), jailers.index(queen.imprisoned_by), "choice", labels=names
            )
        )
    fallen = draft.defeated[queen.seat].counts
    return found + [_number(kind, label, fallen[kind], 0, most) for kind, (label, most) in _FALLEN.items()]


def _jailers(draft: Position, seat: int) -> list[int | None]:
    return [None, *(other for other in range(draft.seats) if other != seat)]


def _number(name: str, label: Text, value: int, least: int, most: int) -> Setting:
    """A match may have gone past the usual limit."""
    return Setting(name, label, value, least=least, most=max(most, value))
