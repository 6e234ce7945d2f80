"""The cards for a net and an attack, with any run that comes first."""

from dataclasses import replace

from games.kit.geometry.discs import Disc, touch
from games.kit.geometry.points import measured
from games.kit.moving import Mover
from games.kit.plans import Caution, Mark, Note, Plan
from games.kit.text import msg, msg_in
from games.squig_hunt.rules.actions import Action, End, Move, Net
from games.squig_hunt.rules.names import name_of
from games.squig_hunt.rules.position import RADIUS, Position


def plan_try(
    view: Position, seat: int, actions: list[Action], mover: Mover, marks: list[Mark]
) -> Plan[Action]:
    first, deed = actions[0], actions[-1]
    assert not isinstance(deed, Move | End), "the last of the actions is the try"
    base, run = mover.base, None
    if isinstance(first, Move):
        base, run = Disc(first.to, RADIUS), mover.route(first.to).length
        marks = [*marks, *mover.marks(deed.piece, first.to)]
    prize: str | None
    if isinstance(deed, Net):
        card, prize = _net_card(mover, deed.target, run), deed.target
    else:
        card, prize = _attack_card(mover, deed.target, run), view.catch_of(deed.target)
    rows = list(card.rows)
    if view.squigs() == [prize] and touch(base, view.mouth(seat)):
        rows.append(Caution(msg("If he gets the last squig, he banks it and the hunt ends.")))
    return replace(card, actions=actions, rows=rows, marks=marks, portrait=deed.target)


def _net_card(mover: Mover, squig: str, run: float | None) -> Plan[Action]:
    if run is None:
        note = msg("He throws the net.")
    else:
        note = msg("Runs {length} cm of 16, then throws the net.", length=measured(run))
    return Plan(
        msg("{goblin} goes for {squig}", goblin=mover.name, squig=name_of(squig)),
        rows=[Note(note)],
        prompt=msg("Net it, or tap elsewhere."),
        aim=msg("to catch it"),
        confirm=msg("Net it"),
    )


def _attack_card(mover: Mover, rival: str, run: float | None) -> Plan[Action]:
    if run is None:
        note = msg("He needs a 4 or more to hit, and again to wound.")
    else:
        note = msg(
            "Runs {length} cm of 16, then needs a 4 or more to hit, and again to wound.", length=measured(run)
        )
    return Plan(
        msg("{goblin} attacks {rival}", goblin=mover.name, rival=name_of(rival)),
        rows=[Note(note)],
        prompt=msg("Attack, or tap elsewhere."),
        aim=msg("to knock him out"),
        confirm=msg_in("a goblin's button", "Attack"),
    )
