"""What a preview draws on the board."""

from functools import lru_cache

from games.aussie_chess.rules.events import (
    AnyKick,
    Attack,
    Besieged,
    Captured,
    KickedBack,
    KickedFree,
    Movement,
)
from games.aussie_chess.rules.names import NAMES
from games.aussie_chess.rules.position import Position
from games.aussie_chess.ui.figures import RADIUS
from games.aussie_chess.ui.paths import path_through, trimmed
from games.aussie_chess.ui.previews.routes import Route
from games.kit.hexes import CELLS, outline
from games.kit.offers import Gesture
from games.kit.plans import Arrow, Ghost, Hotspot, Mark, Tag, Zone
from games.kit.scene import Piece
from games.kit.text import Text, msg, msg_in

_ABOVE = 0.3
_INSET = 0.94


def hotspot(spot: str, route: Route) -> Hotspot:
    """Brackets for an enemy, a dot for one move, and a smaller dot for two steps."""
    steps_in = route.via and route.gesture.cell == spot
    if not steps_in and (attack := route.hits.get(spot)):
        # Brackets and a dot can mean the same turn. With one gesture, a first tap on either would confirm it.
        on_enemy = Gesture(pieces=route.gesture.pieces, target=attack.target)
        gesture = route.gesture if route.spot == spot else on_enemy
        return Hotspot(CELLS[spot], 0.48, _attack_label(attack), gesture, "brackets")
    return _dot(route.gesture.pieces[0], route.via, spot, not route.via and route.jumps)


@lru_cache(maxsize=8192)
def _dot(piece: str, via: str | None, cell: str, jumps: bool) -> Hotspot:
    gesture = Gesture(pieces=(piece,), via=via, cell=cell)
    if via:
        return Hotspot(CELLS[cell], 0.34, msg("Dash to {cell}", cell=cell), gesture)
    label = msg("Jump to {cell}", cell=cell) if jumps else msg("Step to {cell}", cell=cell)
    return Hotspot(CELLS[cell], 0.52, label, gesture)


def signpost(view: Position, route: Route) -> Tag | None:
    """A word over a dot, where going there sets off something that is easy to miss."""
    attacks = {type(attack) for attack in route.attacks}
    if route.outcome and route.outcome.winners == (view.turn,):
        word = msg("Win!")
    elif route.outcome and len(route.outcome.winners) == 2:
        word = msg_in("the result of a move", "Draw")
    elif KickedBack in attacks:
        word = msg("Ouch")
    elif Besieged in attacks:
        word = msg("Siege")
    elif KickedFree in attacks:
        word = msg_in("an animal's attack", "Kick")
    else:
        return None
    return Tag(CELLS[route.spot], word, 0.08)


def route_marks(view: Position, route: Route) -> list[Mark]:
    drawn: list[Mark] = []
    for piece, one in sorted(route.after.pieces.items()):
        if one.at != view.pieces[piece].at:
            drawn.append(Ghost(piece, CELLS[one.at]))
    if moves := [event for event in route.played.events if isinstance(event, Movement)]:
        cells = [moves[0].start, *(move.to for move in moves)]
        drawn.append(Arrow(trimmed(path_through(cells), 0.3, 0.45)))
    for attack in route.attacks:
        drawn += _zones(attack)
        if isinstance(attack, Besieged):
            drawn += _leaving(attack, msg("Siege"))
        elif isinstance(attack, AnyKick):
            drawn += _kick_marks(attack, survives=attack.target in route.after.pieces)
    return drawn


def _attack_label(attack: Attack) -> Text:
    match attack:
        case Captured():
            label = msg("Capture {victim} on {cell}")
        case Besieged():
            label = msg("Besiege {victim} on {cell}")
        case _:
            label = msg("Kick {victim} on {cell}")
    return label.given(victim=NAMES[attack.victim].the, cell=attack.at)


def _zones(attack: Attack) -> list[Zone]:
    if isinstance(attack, KickedBack):
        return [Zone(outline(attack.start, _INSET), tone="danger")]
    cells = [attack.at, attack.friend_at] if isinstance(attack, Besieged) else [attack.at]
    return [Zone(outline(cell, _INSET), tone="good") for cell in cells]


def _kick_marks(kick: AnyKick, *, survives: bool) -> list[Mark]:
    """A push gets no words, which on a phone would hide where it goes."""
    if kick.to is None:
        return _leaving(kick, msg_in("a kicked animal", "Out"))
    drawn: list[Mark] = []
    if kick.to != kick.at:
        drawn.append(Arrow(trimmed(path_through((kick.at, kick.to)), 0.15, 0.5), "danger"))
    if survives:
        drawn.append(
            Piece(kick.target, msg_in("a kicked animal", "Hurt"), "ac-will-hurt", CELLS[kick.to], RADIUS)
        )
    return drawn


def _leaving(attack: Attack, word: Text) -> list[Mark]:
    at = CELLS[attack.at]
    return [
        Tag(at, word, _ABOVE),
        Piece(attack.target, msg_in("an animal", "Removed"), "ac-will-leave", at, RADIUS),
    ]
