"""The cards that need no aim: standing up, and ending the turn."""

from games.kit.plans import Note, Plan
from games.kit.text import msg, plural
from games.slaughtership.rules.actions import Action, End, Stand
from games.slaughtership.rules.names import name_of
from games.slaughtership.rules.position import Position
from games.slaughtership.rules.turns import actions_left


def plan_stand(piece: str) -> Plan[Action]:
    name = name_of(piece)
    return Plan(
        msg("{name} stands up", name=name),
        [Stand(piece=piece)],
        rows=[Note(msg("{name} is knocked down, and can do nothing else until he is up.", name=name))],
        confirm=msg("Stand up"),
        portrait=piece,
    )


def plan_end(view: Position) -> Plan[Action]:
    unused = plural(
        "You still have {count} action to use.", "You still have {count} actions to use.", actions_left(view)
    )
    return Plan(msg("End your turn?"), [End()], rows=[Note(unused)], confirm=msg("End turn"))
