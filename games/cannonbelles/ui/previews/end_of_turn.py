"""The card for ending a turn: the melees that it starts, and what has been left undone."""

from games.cannonbelles.rules.actions import Action, End
from games.cannonbelles.rules.combat.melee import melees
from games.cannonbelles.rules.combat.shooting import guns_that_can_fire
from games.cannonbelles.rules.marching import has_guns_to_place
from games.cannonbelles.rules.names import counted
from games.cannonbelles.rules.position import Position
from games.cannonbelles.ui.offers import offers_for
from games.cannonbelles.ui.orders import gun_crews, walkers
from games.cannonbelles.ui.previews.forecast import ending_facts, game_ends, melee_fact
from games.cannonbelles.ui.previews.marks import melee_ring
from games.kit.plans import Caution, Note, Plan, Row
from games.kit.text import Text, msg, msg_in, plural, sentences


def plan_end_of_turn(view: Position) -> Plan[Action]:
    fights = list(melees(view))
    rows: list[Row] = [*(melee_fact(view, melee) for melee in fights), *ending_facts(view)]
    if undone := _left_undone(view):
        rows.append(Note(sentences(*undone)))
    if game_ends(view):
        rows.append(Caution(msg("The game ends with this turn.")))
    return Plan(
        msg("End your turn?"),
        [End()],
        rows,
        marks=[mark for melee in fights for mark in melee_ring(view, melee)],
        confirm=msg_in("button", "Fight") if fights else msg("End turn"),
        at_once=not rows,
    )


def _left_undone(view: Position) -> list[Text]:
    crews, notes = gun_crews(view), list[Text]()
    if guns_that_can_fire(view):
        notes.append(plural("You have {count} unused shot.", "You have {count} unused shots.", view.shots))
    if has_guns_to_place(view):
        notes.append(msg("You can still haul a cannon."))
    if idle := [piece for piece in walkers(view) if view.pieces[piece].is_soldier and piece not in crews]:
        notes.append(msg("Not yet moved: {figures}.", figures=counted(view.census(idle))))
    carriers = [piece for piece in view.soldiers(view.turn) if view.food_of(piece)]
    if any(offer.verb == "feed" for piece in carriers for offer in offers_for(view, piece)):
        notes.append(msg("A soldier can still feed a queen."))
    return notes
