"""The computer's levels. Each follows `tactics` through a turn."""

from collections.abc import Iterable
from functools import partial

from games.cannonbelles.bot import tactics
from games.cannonbelles.bot.candidates import candidates
from games.cannonbelles.rules.actions import Actions
from games.cannonbelles.rules.position import Position
from games.kit.ai.styles import Style, Styles
from games.kit.dice import Dice


def agenda(
    view: Position, seat: int, dice: Dice, *, cooks: bool = True, aims: int = 1
) -> Iterable[list[Actions]]:
    if view.setup or view.die:
        return [candidates(view, seat, dice)]
    return tactics.turn(view, seat, cooks=cooks, aims=aims)


styles: Styles = {
    "easy": Style(agenda=partial(agenda, cooks=False)),
    "normal": Style(agenda=agenda),
    "strong": Style(throws=101, agenda=partial(agenda, aims=3)),  # a shot can fall in 101 ways
}
