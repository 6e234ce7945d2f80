"""The card for a rabbit in hand, and the marks that show what it can do."""

from games.kit.odds import percent
from games.kit.offers import Gesture
from games.kit.plans import Hotspot, Mark, Note, Plan, Tag
from games.kit.squares import SQUARES
from games.kit.text import msg
from games.slaughtership.rules.actions import ACTIONS, Action, Kick, Move, Shoot
from games.slaughtership.rules.names import name_of
from games.slaughtership.rules.position import Position
from games.slaughtership.ui.odds import odds_of
from games.slaughtership.ui.offers import offers_for
from games.slaughtership.ui.scene import figure


def plan_pick(view: Position, piece: str) -> Plan[Action]:
    rabbit, attacks = figure(view, piece), _attacks(_legal(view, piece))
    prompt = msg("Tap a dot to hop, or a target.") if attacks else msg("Tap a dot to hop.")
    return Plan(
        rabbit.name,
        rows=[Note(rabbit.about)],
        marks=[*places_to_tap(view, piece), *(_odds_tag(view, attack) for attack in attacks)],
        kicker=rabbit.status,
        portrait=piece,
        prompt=prompt,
    )


def places_to_tap(view: Position, piece: str) -> list[Mark]:
    """A dot for each move and brackets for each target."""
    legal = _legal(view, piece)
    marks: list[Mark] = []
    for move in legal:
        if isinstance(move, Move):
            at, gesture = SQUARES[move.to], Gesture(pieces=(piece,), cell=move.to)
            marks.append(Hotspot(at, 0.5, msg("Hop to {square}", square=move.to), gesture))
            if trips := 1 - odds_of(view, move).good:
                marks.append(Tag(at, msg("{chance} trip", chance=percent(trips)), 0.14))
    for attack in _attacks(legal):
        at, gesture = SQUARES[view.pieces[attack.target].at], Gesture(pieces=(piece,), target=attack.target)
        marks.append(
            Hotspot(at, 0.48, msg("Attack {name}", name=name_of(attack.target)), gesture, "brackets")
        )
    return marks


def _odds_tag(view: Position, attack: Shoot | Kick) -> Tag:
    """It hangs over the next square, where a tap could confirm something else, so no other card has it."""
    chance = percent(odds_of(view, attack).good)
    text = msg("{chance} kick", chance=chance) if isinstance(attack, Kick) else chance
    return Tag(SQUARES[view.pieces[attack.target].at], text)


def _legal(view: Position, piece: str) -> list[Action]:
    return [ACTIONS.validate_python(action) for offer in offers_for(view, piece) for action in offer.listed()]


def _attacks(legal: list[Action]) -> list[Shoot | Kick]:
    """What a tap on each enemy means: a shot if there is one, and otherwise a kick."""
    by_target: dict[str, Shoot | Kick] = {}
    for action in legal:
        if isinstance(action, Shoot | Kick):
            by_target.setdefault(action.target, action)
    return list(by_target.values())
