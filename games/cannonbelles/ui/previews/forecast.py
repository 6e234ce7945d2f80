"""What a card says will come of an order, found by running the end of the turn."""

from collections.abc import Collection
from typing import NamedTuple

from games.cannonbelles.rules import events
from games.cannonbelles.rules.actions import Losses
from games.cannonbelles.rules.between_turns import pass_on
from games.cannonbelles.rules.combat.captures import arrivals, captures
from games.cannonbelles.rules.combat.melee import Melee, lose, melees, settle
from games.cannonbelles.rules.ending import holder, lines_taken
from games.cannonbelles.rules.marching import CREW, crew_near
from games.cannonbelles.rules.names import ARMIES, counted
from games.cannonbelles.rules.position import Position
from games.kit.events import Event
from games.kit.plans import Fact
from games.kit.remembering import once_for_a_position
from games.kit.ruleset import Step
from games.kit.text import msg, plural

_NO_PRISONERS = 6  # a melee's die; the same soldiers are left standing whatever it shows
_AT_THE_END = msg("when the turn ends")


class _Outlook(NamedTuple):
    """What the mover would have, if the turn ended."""

    ended: Position
    gains: list[Fact]
    flags: list[bool]  # whether each objective is held
    crewed_cannons: int


def melee_fact(position: Position, melee: Melee) -> Fact:
    ours, theirs = position.worth(melee.chargers), position.worth(melee.defenders)
    if ours == theirs:
        verdict = msg("{ours} against {theirs}: all fall")
    elif ours > theirs:
        verdict = msg("{ours} against {theirs}: you win")
    else:
        verdict = msg("{ours} against {theirs}: you lose")
    label = msg("Melee with {army}", army=ARMIES[position.edges[melee.enemy]])
    return Fact(label, verdict.given(ours=ours, theirs=theirs))


def melee_facts(position: Position, group: Collection[str]) -> list[Fact]:
    """For each melee in which any of the group would fight."""
    return [melee_fact(position, melee) for melee in melees(position) if set(melee.chargers) & set(group)]


def ending_facts(position: Position) -> list[Fact]:
    """What ending the turn now would win for the mover, besides its melees."""
    return _outlook_as_it_stands(position).gains


def order_facts(before: Position, after: Position) -> list[Fact]:
    """What an order changes about the end of the turn."""
    without, with_it = _outlook_as_it_stands(before), _outlook(after)
    facts = list(with_it.gains)
    for fact in without.gains:
        if fact in facts:
            facts.remove(fact)
    points = before.rules.objective
    for held, holds in zip(without.flags, with_it.flags, strict=True):
        if holds and not held:
            worth = plural("{count} point, if kept to the end", "{count} points, if kept to the end", points)
            facts.append(Fact(msg("Holds a flag"), worth))
        elif held and not holds:
            worth = plural("worth {count} point at the end", "worth {count} points at the end", points)
            facts.append(Fact(msg("Gives up a flag"), worth))
    if with_it.crewed_cannons < without.crewed_cannons:
        facts.append(Fact(msg("Leaves a cannon short of crew"), msg("it cannot fire or move")))
    return facts


def game_ends(position: Position) -> bool:
    """CB-26: whether ending this turn would end the game."""
    return pass_on(_outlook_as_it_stands(position).ended).position.ending is not None


def _outlook(position: Position) -> _Outlook:
    step = _turn_ended(position)
    flags = [holder(step.position, flag) == position.turn for flag in position.objectives]
    return _Outlook(step.position, _gains(step), flags, _crewed_cannons(position))


_outlook_as_it_stands = once_for_a_position(_outlook)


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
        worth = plural(
            "{count} point and the game ends, if held until your next turn",
            "{count} points and the game ends, if held until your next turn",
            position.rules.objective,
        )
        facts.append(Fact(msg("Takes a back line"), worth))
    return facts


def _gain(event: Event) -> Fact | None:
    match event:
        case events.CannonCaptured():
            return Fact(msg("Captures a cannon"), _AT_THE_END)
        case events.UnarmedCaught():
            return Fact(msg("Takes {figures} prisoner", figures=counted(event.figures)), _AT_THE_END)
        case events.QueenSeized():
            return Fact(msg("Seizes a queen"), _AT_THE_END)
        case events.QueenRescued():
            return Fact(msg("Rescues your queen"), _AT_THE_END)
        case events.QueenImprisoned():
            return Fact(msg("Locks up a queen"), _AT_THE_END)
        case events.Rearmed():
            return Fact(msg("Arms {figures} again", figures=counted(event.figures)), _AT_THE_END)
        case events.PrisonersBroughtHome():
            points = plural(
                "{count} point when the turn ends", "{count} points when the turn ends", event.points
            )
            return Fact(msg("Brings prisoners home"), points)
    return None
