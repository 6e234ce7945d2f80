"""What a card says will come of an order, found by running the end of the turn."""

from collections.abc import Collection

from games.cannonbelles.rules.actions import Losses
from games.cannonbelles.rules.between_turns import pass_on
from games.cannonbelles.rules.combat.captures import arrivals, captures
from games.cannonbelles.rules.combat.melee import Melee, lose, melees, settle
from games.cannonbelles.rules.deployment.back_lines import ARMIES
from games.cannonbelles.rules.ending import OBJECTIVE, holder, lines_taken
from games.cannonbelles.rules.marching import CREW, crew_near
from games.cannonbelles.rules.names import counted
from games.cannonbelles.rules.position import Position
from games.kit.events import Event
from games.kit.ruleset import Step

Fact = tuple[str, str]

_NO_PRISONERS = 6  # a melee's die; the same soldiers are left standing whatever it shows
_AT_THE_END = "when the turn ends"


def melee_fact(position: Position, melee: Melee) -> Fact:
    ours, theirs = position.worth(melee.chargers), position.worth(melee.defenders)
    if ours == theirs:
        verdict = f"{ours} against {theirs}: all fall"
    elif ours > theirs:
        verdict = f"{ours} against {theirs}: you win"
    else:
        verdict = f"{ours} against {theirs}: you lose"
    return f"Melee with {ARMIES[position.edges[melee.enemy]]}", verdict


def melee_facts(position: Position, group: Collection[str]) -> list[Fact]:
    """For each melee in which any of the group would fight."""
    return [melee_fact(position, melee) for melee in melees(position) if set(melee.chargers) & set(group)]


def ending_facts(position: Position) -> list[Fact]:
    """What ending the turn now would win for the mover, besides its melees."""
    return _gains(_turn_ended(position))


def order_facts(before: Position, after: Position) -> list[Fact]:
    """What an order changes about the end of the turn."""
    seat, without, with_it = before.turn, _turn_ended(before), _turn_ended(after)
    facts = _gains(with_it)
    for fact in _gains(without):
        if fact in facts:
            facts.remove(fact)
    for flag in before.objectives:
        held, holds = (holder(step.position, flag) == seat for step in (without, with_it))
        if holds and not held:
            facts.append(("Holds a flag", f"{OBJECTIVE} points, if kept to the end"))
        elif held and not holds:
            facts.append(("Gives up a flag", f"worth {OBJECTIVE} points at the end"))
    if _crewed_cannons(after) < _crewed_cannons(before):
        facts.append(("Leaves a cannon", "short of crew"))
    return facts


def game_ends(position: Position) -> bool:
    """CB-26: whether ending this turn would end the game."""
    return pass_on(_turn_ended(position).position).position.ending is not None


def _crewed_cannons(position: Position) -> int:
    guns = position.on_field("cannon", seat=position.turn)
    return sum(len(crew_near(position, gun, position.turn)) >= CREW for gun in guns)


def _turn_ended(position: Position) -> Step[Position]:
    """CB-4's melees, captures and arrivals, with the losses that the server would choose."""
    while melee := next(melees(position), None):
        if melee.is_equal(position):
            position = lose(position, melee, melee.chargers + melee.defenders, {}).position
        else:
            position = settle(position, melee, _NO_PRISONERS, Losses()).position
    step = captures(position)
    return step.then(arrivals(step.position))


def _gains(ended: Step[Position]) -> list[Fact]:
    position = ended.position
    facts = [fact for event in ended.events if event.seat == position.turn and (fact := _gain(event))]
    # CB-26: a back line falls as the army's next turn starts, and in the last round it has none.
    if position.round < position.rounds and lines_taken(position, position.turn):
        facts.append(
            ("Takes a back line", f"{OBJECTIVE} points and the game ends, if held until your next turn")
        )
    return facts


def _gain(event: Event) -> Fact | None:
    who = counted(event.facts.get("who", {}))
    match event.kind:
        case "gun-taken":
            return "Captures a cannon", _AT_THE_END
        case "caught":
            return f"Takes {who} prisoner", _AT_THE_END
        case "seized":
            return "Seizes a queen", _AT_THE_END
        case "rescued":
            return "Rescues your queen", _AT_THE_END
        case "imprisoned":
            return "Locks up a queen", _AT_THE_END
        case "rearmed":
            return f"Arms {who} again", _AT_THE_END
        case "captured":
            return "Brings prisoners home", f"{event.facts['points']} points when the turn ends"
    return None
