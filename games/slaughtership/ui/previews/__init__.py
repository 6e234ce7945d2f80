"""What a tap means during play, and what the player is shown before confirming it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from games.kit.words import citing, number_of

from games.kit.events import XY
from games.kit.odds import Odds, percent, weigh
from games.kit.offers import Gesture
from games.kit.plans import Arrow, Choice, Ghost, Hotspot, Mark, Plan, Tag
from games.kit.refusal import IllegalAction, require
from games.kit.squares import SQUARES, line, square_at
from games.slaughtership.rules import turns as rules
from games.slaughtership.rules.actions import Action, Choose, End, Kick, Move, Place, Shoot, Stand
from games.slaughtership.rules.deeds import firing_distance, route, square_behind
from games.slaughtership.rules.meadow import hedges_crossed, under_tree
from games.slaughtership.rules.position import ACTIONS_A_TURN, Position, name_of
from games.slaughtership.ui.odds import result
from games.slaughtership.ui.offers import offers_for
from games.slaughtership.ui.previews import cautions as previews
from games.slaughtership.ui.previews.setting_up import plan_setup
from games.slaughtership.ui.scene import figure

ABOVE = 0.45


def plan(view: Position, seat: int, gesture: Gesture) -> Plan[Action]:
    if view.setup:
        return plan_setup(view, view.setup, seat, gesture)
    meant = _in_play(view, gesture)
    return replace(meant, warning=previews.warning(view, meant.actions[0])) if meant.actions else meant


def _in_play(view: Position, gesture: Gesture) -> Plan[Action]:
    if gesture.verb == "end":
        require(not gesture.aimed, "SD-5", "Press End turn to stop, or Cancel to play on.")
        left = min(ACTIONS_A_TURN - len(view.acted), len(view.ready()))
        detail = f"You still have {number_of(left, 'action')} to use."
        return Plan("End your turn?", [End()], detail=detail, confirm="End turn")
    require(gesture.pieces, "SD-5", "Pick one of your rabbits first.")
    piece = gesture.pieces[0]
    down = piece in view.pieces and view.pieces[piece].down
    rules.check_ready(view, piece, standing_up=down and not gesture.aimed)
    name = name_of(piece)
    if down:
        detail = f"{name} is knocked down, and can do nothing else until he is up."
        return Plan(
            f"{name} stands up", [Stand(piece=piece)], detail=detail, confirm="Stand up", portrait=piece
        )
    square = gesture.cell or (square_at(gesture.point) if gesture.point else None)
    if target := gesture.target or (square and view.rabbit_on(square)):
        if target in view.side(view.turn):
            rules.check_unspent(view, target)
            raise IllegalAction("SD-7", "One of your own rabbits is there.")
        return _attack(view, piece, target, gesture)
    if gesture.aimed:
        return _move(view, piece, square or "")
    marks = [*_marks(view, piece), *_attack_odds(view, piece)]
    has_target = any(isinstance(mark, Hotspot) and mark.gesture.target for mark in marks)
    prompt = "Pick a dot to hop, or a marked enemy." if has_target else f"Pick a dot to move {name}."
    return Plan(
        name,
        kicker=figure(view, piece).status,
        detail=figure(view, piece).about,
        prompt=prompt,
        portrait=piece,
        marks=marks,
    )


def gesture_for(view: Position, actions: Sequence[Action]) -> Gesture:
    match action := actions[0]:
        case Move():
            return Gesture(pieces=(action.piece,), cell=action.to)
        case Shoot() | Kick():
            return Gesture(pieces=(action.piece,), target=action.target, choices={"deed": action.type})
        case Stand():
            return Gesture(pieces=(action.piece,))
        case End():
            return Gesture(verb="end")
        case Place():
            return Gesture(verb=action.what, cell=action.at, choices={"runs": action.runs or ""})
        case Choose():
            return Gesture(verb=action.side)


def _move(view: Position, piece: str, to: str) -> Plan[Action]:
    squares, name = route(view, piece, to), name_of(piece)
    hedged = hedges_crossed(view, squares)
    return Plan(
        f"{name} {'dashes' if len(squares) == 3 else 'hops'} to {to}",
        [Move(piece=piece, to=to)],
        kicker="Over the hedge" if hedged else "Move",
        detail=previews.hop_notes(view, piece, to),
        prompt=f"Tap {to} again to hop, or pick somewhere else.",
        aim="to land on his feet",
        confirm="Hop",
        portrait=piece,
        marks=[Ghost(piece, SQUARES[to]), *_marks(view, piece)],
    )


def _attack(view: Position, piece: str, target: str, gesture: Gesture) -> Plan[Action]:
    """A neighbour might be shot or kicked, so its card says why if one of the two is barred."""
    no_shot, no_kick = (
        _barred(firing_distance, view, piece, target),
        _barred(square_behind, view, piece, target),
    )
    is_neighbour = target in view.pieces and len(line(view.pieces[piece].at, view.pieces[target].at)) == 2
    if no_shot and no_kick:
        if not is_neighbour:
            raise no_shot
        raise IllegalAction(no_kick.rule, f"{citing(no_shot.message, no_shot.rule)} {no_kick.message}")
    kicks = not no_kick and bool(no_shot or gesture.choices.get("deed") == "kick")
    deeds = [("shoot", "Shoot"), ("kick", "Kick")]
    choices = [] if no_shot or no_kick else [Choice("deed", "Attack", "kick" if kicks else "shoot", deeds)]
    if kicks:
        kick = _kick(view, Kick(piece=piece, target=target), choices)
        return replace(kick, facts=[("No shot", citing(no_shot.message, no_shot.rule))]) if no_shot else kick
    reroll = gesture.choices.get("reroll") != "no"
    if not view.is_big(piece):
        answers = [("yes", "Roll again"), ("no", "Keep it")]
        choices.append(Choice("reroll", "On a 1", "yes" if reroll else "no", answers))
    shot = _shot(view, Shoot(piece=piece, target=target, reroll=reroll), choices)
    if no_kick and is_neighbour:
        return replace(shot, facts=[("No kick", citing(no_kick.message, no_kick.rule))])
    return shot


def _barred(
    check: Callable[[Position, str, str], object], view: Position, piece: str, target: str
) -> IllegalAction | None:
    try:
        check(view, piece, target)
    except IllegalAction as refusal:
        return refusal
    return None


def _shot(view: Position, shot: Shoot, choices: list[Choice]) -> Plan[Action]:
    distance = firing_distance(view, shot.piece, shot.target)
    target, name = view.pieces[shot.target], name_of(shot.target)
    detail = f"{name} has {target.luck} luck."
    if (needed := distance + target.luck) <= 6:
        detail += f" A {needed}{' or more' * (needed < 6)} scares him off."
    if under_tree(view, target.at):
        detail += " The tree stops half the hits."
    path = (SQUARES[view.pieces[shot.piece].at], SQUARES[target.at])
    tag = Tag(path[1], f"{percent(_odds(view, shot).good)} to hurt", ABOVE, strong=True)
    return Plan(
        f"{name_of(shot.piece)} at {name}",
        [shot],
        kicker=f"Musket shot · distance {distance}",
        detail=detail,
        prompt=f"Fire at {name}, or pick something else.",
        aim="to hurt",
        confirm="Fire",
        art="gi-musket",
        choices=choices,
        marks=[Arrow(_shortened(*path)), *_marks(view, shot.piece), tag],
    )


def _kick(view: Position, kick: Kick, choices: list[Choice]) -> Plan[Action]:
    behind = square_behind(view, kick.piece, kick.target)
    name = name_of(kick.target)
    return Plan(
        f"{name_of(kick.piece)} kicks {name}",
        [kick],
        kicker="Rabbit kick",
        detail=previews.kick_notes(view, kick.target, behind),
        prompt=f"Kick {name}, or pick something else.",
        aim="to push him back",
        confirm="Kick",
        choices=choices,
        marks=[Ghost(kick.target, SQUARES[behind]), *_marks(view, kick.piece)],
    )


def _marks(view: Position, piece: str) -> list[Mark]:
    """A dot for each move and brackets for each target."""
    marks: list[Mark] = []
    for action in (action for offer in offers_for(view, piece) for action in offer.listed()):
        if to := action.get("to"):
            marks.append(Hotspot(SQUARES[to], 0.5, f"Hop to {to}", Gesture(pieces=(piece,), cell=to)))
            if trips := 1 - _odds(view, Move(piece=piece, to=to)).good:
                marks.append(Tag(SQUARES[to], f"{percent(trips)} trip", 0.14))
    for target in _attacks(view, piece):
        at, gesture = SQUARES[view.pieces[target].at], Gesture(pieces=(piece,), target=target)
        marks.append(Hotspot(at, 0.48, f"Attack {name_of(target)}", gesture, "brackets"))
    return marks


def _attack_odds(view: Position, piece: str) -> list[Mark]:
    """These hang over the next square, where a tap could confirm something else, so no preview has them."""
    tags: list[Mark] = []
    for target, attack in _attacks(view, piece).items():
        chance = percent(_odds(view, attack).good)
        text = f"{chance} kick" if isinstance(attack, Kick) else chance
        tags.append(Tag(SQUARES[view.pieces[target].at], text, ABOVE))
    return tags


def _attacks(view: Position, piece: str) -> dict[str, Action]:
    """What a tap on each enemy means: a shot if there is one, and otherwise a kick."""
    attacks: dict[str, Action] = {}
    for action in (action for offer in offers_for(view, piece) for action in offer.listed()):
        if target := action.get("target"):
            deed = Shoot if action["type"] == "shoot" else Kick
            attacks.setdefault(target, deed(piece=piece, target=target))
    return attacks


def _odds(view: Position, action: Action) -> Odds:
    return weigh(lambda dice: result(view, rules.apply(view, view.turn, action, dice)))


def _shortened(start: XY, end: XY) -> tuple[XY, XY]:
    """An arrow runs between the tokens' rims."""
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    east, north = (end[0] - start[0]) / steps * 0.33, (end[1] - start[1]) / steps * 0.33
    return (start[0] + east, start[1] + north), (end[0] - 1.6 * east, end[1] - 1.6 * north)
