"""The steps that are worth remarking on. Each is told from its events and the view after it."""

from collections.abc import Sequence

from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.ending import outcome, total_levels
from games.aussie_chess.rules.events import AnyKick, Attack, Besieged, Captured, Jumped, KickedBack, Movement
from games.aussie_chess.rules.moving import first_moves
from games.aussie_chess.rules.names import NAMES
from games.aussie_chess.rules.position import Position
from games.aussie_chess.ui.story.facts import owned, parties, removals, steps_to_den
from games.kit.events import Event
from games.kit.story.tale import Highlight
from games.kit.text import Message, Text, listed, msg, plural

_BIG = 5  # the least level of a big animal


def highlight(view: Position, events: Sequence[Event], names: Sequence[Text]) -> Highlight | None:
    moves = [event for event in events if isinstance(event, Movement)]
    kicks = [event for event in events if isinstance(event, AnyKick)]
    if moves and moves[-1].into == "den":
        return _den(moves[-1], names)
    if taken := removals(events):
        return _removal(view, taken, names)
    # The rest are threats, which mean nothing once the game is over.
    if not (moves or kicks) or outcome(view):
        return None
    if moves and (raid := _raid(view, moves, names)):
        return raid
    if telling := [kick for kick in kicks if _is_telling(view, kick)]:
        return _kick(view, telling[-1], names)
    return _exposure(view, moves, names) if moves else None


def _told(
    title: Message, text: Message, why: Message, pieces: tuple[str, ...], **words: Text | int
) -> Highlight:
    return Highlight(title.given(**words), text.given(**words), why.given(**words), pieces)


def _den(move: Movement, names: Sequence[Text]) -> Highlight:
    if isinstance(move, Jumped):
        text = msg("{animal} leapt in from {cell}, and that was the game.")
    else:
        text = msg("{animal} stepped in from {cell}, and that was the game.")
    return _told(
        msg("Into the den"),
        text,
        msg("{animal} is in the den, and that wins the game!"),
        (move.piece,),
        animal=owned(names[move.seat], move.animal),
        cell=move.start,
    )


def _removal(view: Position, taken: list[Attack], names: Sequence[Text]) -> Highlight:
    attack = max(taken, key=lambda one: view.rules.level(one.victim))
    haul = [one for one in taken if one.piece == attack.piece]
    match attack:
        case _ if len(haul) > 1:
            title = msg("More than one at a time")
            text = msg("{animal} took {victims} in a single turn.")
            text = text.given(victims=listed(NAMES[one.victim].the for one in haul))
        case Captured() if attack.at in view.outback.traps:
            title = msg("{the:cap} is trapped")
            text = msg("{victim} counted as 0 in the trap on {cell}, and {hunter} captured it.")
        case Captured():
            title = msg("{striker:cap} strikes")
            text = msg("{animal} captured {prey} on {cell}.")
        case Besieged():
            title = msg("{the:cap} is surrounded")
            text = msg("{animal} and a friend caught {prey} between them on {cell}.")
        case KickedBack():
            title = msg("{the:cap} comes too close")
            text = msg(
                "{victim} was already hurt when it came up to two in a row, and {hunter} kicked it out."
            )
        case _:
            title = msg("{the:cap} is kicked out")
            text = msg("{victim} was already hurt, and a kick from {hunter} sent it off the board.")
    pieces = (attack.piece, *(one.target for one in haul))
    return _attack_told(title, text, _why_removal_matters(view, attack), pieces, attack, names)


def _why_removal_matters(view: Position, attack: Attack) -> Message:
    levels, left = total_levels(view), len(view.side(1 - attack.seat))
    mine, theirs = levels[attack.seat], levels[1 - attack.seat]
    if not left:
        return msg("{animal} takes {prey}, and {other} has no animals left.")
    if steps_to_den(view, 1 - attack.seat, attack.at) == 1:
        return msg("{animal} takes {prey} just one step short of the den.")
    if left <= 2:
        return plural(
            "{animal} takes {prey}, and {other} is down to {count} animal.",
            "{animal} takes {prey}, and {other} is down to {count} animals.",
            left,
        )
    if mine == theirs:
        return msg("{animal} takes {prey}, and the teams are equally strong.")
    if mine > theirs:
        line = msg("{animal} takes {prey}, and {who} leads {mine}–{theirs} in levels.")
    else:
        line = msg("{animal} takes {prey}, but {who} still trails {mine}–{theirs} in levels.")
    return line.given(mine=mine, theirs=theirs)


def _is_telling(view: Position, kick: AnyKick) -> bool:
    """Kicks are common, so one at a small animal far from the den is passed over."""
    raider = steps_to_den(view, 1 - kick.seat, kick.at) <= 2
    return (
        raider or view.rules.level(kick.victim) >= _BIG or view.pieces[kick.target].at in view.outback.traps
    )


def _kick(view: Position, kick: AnyKick, names: Sequence[Text]) -> Highlight:
    if isinstance(kick, KickedBack):
        title = msg("{the:cap} comes too close")
        text = msg("{victim} came up to two in a row, and {hunter} kicked it.")
    else:
        title = msg("{the:cap} is hurt")
        text = msg("{animal} kicked {prey} on {cell}, and left it hurt.")
    if view.pieces[kick.target].at in view.outback.traps:
        why = msg("{victim} is kicked and ends up in a trap, where anything can capture it.")
    else:
        why = msg("{victim} is kicked, and another kick while it is hurt will send it off.")
    return _attack_told(title, text, why, (kick.piece, kick.target), kick, names)


def _attack_told(
    title: Message,
    text: Message,
    why: Message,
    pieces: tuple[str, ...],
    attack: Attack,
    names: Sequence[Text],
) -> Highlight:
    words = {"striker": NAMES[attack.animal].the, "cell": attack.at}
    return _told(title, text, why, pieces, **words, **parties(attack, names))


def _raid(view: Position, moves: list[Movement], names: Sequence[Text]) -> Highlight | None:
    """An animal has come nearer to the other den, and is within two steps of it."""
    mover = view.pieces[moves[0].piece]
    steps = steps_to_den(view, mover.seat, mover.at)
    if steps > 2 or steps >= steps_to_den(view, mover.seat, moves[0].start):
        return None
    if steps == 2:
        title = msg("{the:cap} closes in")
        text = msg("{animal} reached {cell}, two steps from the den.")
        why = msg("{animal} is only two steps from {other}'s den.")
    elif mover.at not in view.outback.traps:
        title = msg("One step from the den")
        text = msg("{animal} reached {cell}, right beside the den.")
        why = msg("{animal} is only one step from {other}'s den.")
    else:
        title = msg("One step from the den")
        text = msg("{animal} reached the trap on {cell}, right beside the den.")
        if Board(view).beside(mover.at, 1 - mover.seat):
            why = msg("{animal} is one step from the den, but in a trap with a defender beside it.")
        else:
            why = msg("{animal} is one step from the den, and {other} has nobody beside it.")
    return _move_told(title, text, why, view, (moves[0].piece,), names)


def _exposure(view: Position, moves: list[Movement], names: Sequence[Text]) -> Highlight | None:
    """A turn that ends within an enemy's reach, or failing that a leap towards the other den."""
    piece, board = moves[0].piece, Board(view)
    mover = view.pieces[piece]
    for enemy in [] if view.moving else view.side(1 - mover.seat):
        if mover.at in first_moves(board, enemy):
            hunter = owned(names[1 - mover.seat], view.pieces[enemy].kind)
            title = msg("{the:cap} takes a risk")
            text = msg("{animal} stopped on {cell}, where {hunter} could capture it.", hunter=hunter)
            why = msg("{animal} stops where {hunter} can capture it.", hunter=hunter)
            return _move_told(title, text, why, view, (piece, enemy), names)
    steps = steps_to_den(view, mover.seat, mover.at)
    if (
        isinstance(moves[0], Jumped)
        and mover.at == moves[0].to
        and steps < steps_to_den(view, mover.seat, moves[0].start)
    ):
        why = plural(
            "{animal} leaps the river, and lands {count} step from {other}'s den.",
            "{animal} leaps the river, and lands {count} steps from {other}'s den.",
            steps,
        )
        text = msg("{animal} leapt the river to {cell}.")
        return _move_told(msg("Over the river"), text, why, view, (piece,), names)
    return None


def _move_told(
    title: Message,
    text: Message,
    why: Message,
    view: Position,
    pieces: tuple[str, ...],
    names: Sequence[Text],
) -> Highlight:
    mover = view.pieces[pieces[0]]
    return _told(
        title,
        text,
        why,
        pieces,
        animal=owned(names[mover.seat], mover.kind),
        the=NAMES[mover.kind].the,
        other=names[1 - mover.seat],
        cell=mover.at,
    )
