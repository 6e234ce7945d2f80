"""The cards for a net and an attack, with any run that comes first."""

from dataclasses import replace

from games.kit.geometry.discs import Disc, touch
from games.kit.geometry.points import measured
from games.kit.moving import Mover
from games.kit.plans import Caution, Mark, Note, Plan
from games.kit.text import Text, msg, msg_in
from games.squig_hunt.rules.actions import Action, End, Move, Net
from games.squig_hunt.rules.house_rules import Rules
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
        card, prize = _attack_card(view.rules, mover, deed.target, run), view.catch_of(deed.target)
    rows = list(card.rows)
    if view.squigs() == [prize] and touch(base, view.mouth(seat)):
        rows.append(Caution(msg("If he gets the last squig, he banks it and the hunt ends.")))
    return replace(card, actions=actions, rows=rows, marks=marks, portrait=deed.target)


def _net_card(mover: Mover, squig: str, run: float | None) -> Plan[Action]:
    if run is None:
        note = msg("He throws the net.")
    else:
        note = msg("Runs {length} of {most}, then throws the net.", **_lengths(mover, run))
    return Plan(
        msg("{goblin} goes for {squig}", goblin=mover.name, squig=name_of(squig)),
        rows=[Note(note)],
        prompt=msg("Net it, or tap elsewhere."),
        aim=msg("to catch it"),
        confirm=msg("Net it"),
    )


def _attack_card(rules: Rules, mover: Mover, rival: str, run: float | None) -> Plan[Action]:
    if run is None and rules.hit == rules.wound:
        note = msg("He needs a {hit} or more to hit, and again to wound.")
    elif run is None:
        note = msg("He needs a {hit} or more to hit, and a {wound} or more to wound.")
    elif rules.hit == rules.wound:
        note = msg("Runs {length} of {most}, then needs a {hit} or more to hit, and again to wound.")
    else:
        note = msg(
            "Runs {length} of {most}, then needs a {hit} or more to hit, and a {wound} or more to wound."
        )
    note = note.given(hit=rules.hit, wound=rules.wound, **_lengths(mover, run or 0))
    return Plan(
        msg("{goblin} attacks {rival}", goblin=mover.name, rival=name_of(rival)),
        rows=[Note(note)],
        prompt=msg("Attack, or tap elsewhere."),
        aim=msg("to knock him out"),
        confirm=msg_in("a goblin's button", "Attack"),
    )


def _lengths(mover: Mover, run: float) -> dict[str, Text]:
    return {"length": measured(run, "cm"), "most": measured(mover.allowance, "cm")}
