"""The cards for a shot and a kick."""

from collections.abc import Callable

from games.kit.events import XY
from games.kit.offers import Gesture
from games.kit.plans import Arrow, Choice, Fact, Ghost, Note, Plan, Row, Tag
from games.kit.refusal import IllegalAction
from games.kit.squares import SQUARES
from games.kit.text import Text, msg, msg_in, sentences
from games.slaughtership.rules.actions import Action, Kick, Shoot
from games.slaughtership.rules.kicking import are_neighbours, square_behind
from games.slaughtership.rules.meadow import half_of, is_across, under_tree
from games.slaughtership.rules.names import amount_of_luck, name_of
from games.slaughtership.rules.position import Position
from games.slaughtership.rules.shooting import firing_distance
from games.slaughtership.ui.previews.chances import chance_to_hurt
from games.slaughtership.ui.previews.picking import places_to_tap
from games.slaughtership.ui.terrain import tree_shields_target

_KICK = msg_in("a button", "Kick")
_ATTACKS = [("shoot", msg_in("a button", "Shoot")), ("kick", _KICK)]
_ON_A_ONE = [("yes", msg("Roll again")), ("no", msg("Keep it"))]


def plan_attack(view: Position, piece: str, target: str, gesture: Gesture) -> Plan[Action]:
    """A neighbour might be shot or kicked, so its card says why if one of the two is barred."""
    if target not in view.pieces or not are_neighbours(view, piece, target):
        return _shot(view, piece, target, gesture, [])
    no_shot = _refusal(firing_distance, view, piece, target)
    no_kick = _refusal(square_behind, view, piece, target)
    if no_shot and no_kick:
        raise IllegalAction(no_kick.rule, sentences(no_shot.message, no_kick.message), also=no_shot.rules)
    if no_shot:
        return _kick(view, piece, target, [Fact(msg("No shot"), no_shot.message, no_shot.rule or "")])
    if no_kick:
        return _shot(
            view, piece, target, gesture, [Fact(msg("No kick"), no_kick.message, no_kick.rule or "")]
        )
    label = msg_in("a setting", "Attack")
    if gesture.choices.get("deed") == "kick":
        return _kick(view, piece, target, [Choice("deed", label, "kick", _ATTACKS)])
    return _shot(view, piece, target, gesture, [Choice("deed", label, "shoot", _ATTACKS)])


def _refusal(
    check: Callable[[Position, str, str], object], view: Position, piece: str, target: str
) -> IllegalAction | None:
    try:
        check(view, piece, target)
    except IllegalAction as refusal:
        return refusal
    return None


def _shot(view: Position, piece: str, target: str, gesture: Gesture, rows: list[Row]) -> Plan[Action]:
    distance, name = firing_distance(view, piece, target), name_of(target)
    shot = Shoot(piece=piece, target=target, reroll=gesture.choices.get("reroll") != "no")
    if not view.is_big(piece):
        rows = [*rows, Choice("reroll", msg("On a 1"), "yes" if shot.reroll else "no", _ON_A_ONE)]
    start, end = SQUARES[view.pieces[piece].at], SQUARES[view.pieces[target].at]
    chance = msg("{chance} to hurt", chance=chance_to_hurt(view, piece, target, reroll=shot.reroll))
    return Plan(
        msg("{shooter} at {target}", shooter=name_of(piece), target=name),
        [shot],
        rows=[Note(_shot_notes(view, target, distance)), *rows],
        marks=[
            Arrow(_shortened(start, end)),
            *places_to_tap(view, piece),
            Tag(end, chance, strong=True),
        ],
        kicker=msg("Musket shot · distance {distance}", distance=distance),
        portrait=target,
        prompt=msg("Fire, or tap elsewhere."),
        aim=msg("to hurt"),
        confirm=msg_in("a musket", "Fire"),
    )


def _shot_notes(view: Position, target: str, distance: int) -> Text:
    rabbit = view.pieces[target]
    needed = distance + rabbit.luck
    notes = [msg("{name} has {luck}.", name=name_of(target), luck=amount_of_luck(rabbit.luck))]
    if needed < 6:
        notes.append(msg("A {roll} or more scares him off.", roll=needed))
    elif needed == 6:
        notes.append(msg("A 6 scares him off."))
    if under_tree(view, rabbit.at):
        notes.append(tree_shields_target(view.rules))
    return sentences(*notes)


def _kick(view: Position, piece: str, target: str, rows: list[Row]) -> Plan[Action]:
    behind, name = square_behind(view, piece, target), name_of(target)
    return Plan(
        msg("{kicker} kicks {target}", kicker=name_of(piece), target=name),
        [Kick(piece=piece, target=target)],
        rows=[Note(_kick_notes(view, target, behind)), *rows],
        marks=[Ghost(target, SQUARES[behind]), *places_to_tap(view, piece)],
        kicker=msg("Rabbit kick"),
        portrait=target,
        prompt=msg("Kick, or tap elsewhere."),
        aim=msg("to push him back"),
        confirm=_KICK,
    )


def _kick_notes(view: Position, target: str, behind: str) -> Text:
    rabbit = view.pieces[target]
    notes = [msg("You each roll a die. The higher wins, and a big rabbit wins a tie.")]
    if rabbit.at == view.carrots:
        notes.append(msg("A win pushes him off the carrots."))
    elif behind == view.carrots:
        notes.append(msg("A win pushes him onto the carrots."))
    elif not view.carrots and half_of(behind) != half_of(rabbit.at):
        if is_across(rabbit):
            notes.append(msg("A win pushes him back into his own half."))
        else:
            notes.append(msg("A win pushes him across the line, into your half."))
    return sentences(*notes)


def _shortened(start: XY, end: XY) -> tuple[XY, XY]:
    """An arrow runs between the tokens' rims."""
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    east, north = (end[0] - start[0]) / steps * 0.33, (end[1] - start[1]) / steps * 0.33
    return (start[0] + east, start[1] + north), (end[0] - 1.6 * east, end[1] - 1.6 * north)
