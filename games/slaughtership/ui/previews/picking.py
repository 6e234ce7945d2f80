"""The card for a rabbit in hand, and the marks that show what it can do."""

from functools import lru_cache
from typing import NamedTuple

from games.kit.offers import Gesture
from games.kit.plans import Hotspot, Mark, Note, Plan, Tag
from games.kit.remembering import once_for_a_position
from games.kit.squares import SQUARES, line
from games.kit.text import msg
from games.slaughtership.rules.actions import Action
from games.slaughtership.rules.meadow import hedges_crossed
from games.slaughtership.rules.names import name_of
from games.slaughtership.rules.position import Position
from games.slaughtership.ui.offers import legal_aims
from games.slaughtership.ui.previews.chances import chance_to_hurt, chance_to_push, chance_to_trip
from games.slaughtership.ui.scene import figure


class _Reach(NamedTuple):
    marks: list[Mark]
    attacks: dict[str, str]  # the verb that a tap on each enemy means: "shoot" if it can, or else "kick"


def plan_pick(view: Position, piece: str) -> Plan[Action]:
    rabbit, (marks, attacks) = figure(view, piece), _reach(view, piece)
    prompt = msg("Tap a dot to hop, or a target.") if attacks else msg("Tap a dot to hop.")
    return Plan(
        rabbit.name,
        rows=[Note(rabbit.about)],
        marks=[*marks, *(_odds_tag(view, piece, verb, target) for target, verb in attacks.items())],
        kicker=rabbit.status,
        portrait=piece,
        prompt=prompt,
    )


def places_to_tap(view: Position, piece: str) -> list[Mark]:
    """A dot for each move and brackets for each target."""
    return _reach(view, piece).marks


@once_for_a_position
def _reach(view: Position, piece: str) -> _Reach:
    start, big = view.pieces[piece].at, view.is_big(piece)
    marks: list[Mark] = []
    attacks: dict[str, str] = {}
    for verb, aim in legal_aims(view, piece):
        if verb == "move":
            marks.append(_dot(piece, aim))
            if big and hedges_crossed(view, line(start, aim)):
                marks.append(Tag(SQUARES[aim], msg("{chance} trip", chance=chance_to_trip(view.rules)), 0.14))
        elif verb in ("shoot", "kick"):
            attacks.setdefault(aim, verb)
    marks += [_brackets(piece, target, view.pieces[target].at) for target in attacks]
    return _Reach(marks, attacks)


@lru_cache(maxsize=1024)
def _dot(piece: str, to: str) -> Hotspot:
    return Hotspot(SQUARES[to], 0.5, msg("Hop to {square}", square=to), Gesture(pieces=(piece,), cell=to))


@lru_cache(maxsize=2048)
def _brackets(piece: str, target: str, at: str) -> Hotspot:
    label = msg("Attack {name}", name=name_of(target))
    return Hotspot(SQUARES[at], 0.48, label, Gesture(pieces=(piece,), target=target), "brackets")


def _odds_tag(view: Position, piece: str, verb: str, target: str) -> Tag:
    """It hangs over the next square, where a tap could confirm something else, so no other card has it."""
    at = SQUARES[view.pieces[target].at]
    if verb == "kick":
        return Tag(at, msg("{chance} kick", chance=chance_to_push(view.rules, big=view.is_big(piece))))
    return Tag(at, chance_to_hurt(view, piece, target))
