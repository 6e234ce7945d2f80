"""The card for ending a turn, or a set-up."""

from games.kit.plans import Caution, Note, Plan, Row
from games.kit.text import listed, msg, plural
from games.squig_hunt.rules import goblins
from games.squig_hunt.rules.actions import Action, End
from games.squig_hunt.rules.names import name_of
from games.squig_hunt.rules.position import Position


def plan_ending(view: Position, seat: int) -> Plan[Action]:
    if view.setting_up:
        return Plan(msg("Ready?"), [End()], confirm=msg("Ready"), at_once=True)
    idle = [name_of(goblin) for goblin in view.goblins(seat) if goblins.can_act(view, goblin)]
    if idle:
        note = plural("{goblins} can still act.", "{goblins} can still act.", len(idle), goblins=listed(idle))
    else:
        note = msg("All your goblins are done.")
    rows: list[Row] = [Note(note)]
    if view.is_last_round:
        rows.append(Caution(msg("This is your last turn of the hunt.")))
    at_once = not idle and not view.is_last_round
    return Plan(msg("End your turn?"), [End()], rows, confirm=msg("End turn"), at_once=at_once)
