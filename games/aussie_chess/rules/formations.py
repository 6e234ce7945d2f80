"""A move and all that it sets off, in the order of AC-18; and kicks."""

from functools import lru_cache
from typing import Any, TypeVar

from games.aussie_chess.rules.animals import Kind
from games.aussie_chess.rules.board import Board
from games.aussie_chess.rules.events import (
    AnyKick,
    Attack,
    Besieged,
    Captured,
    Jumped,
    Kicked,
    KickedBack,
    KickedFree,
    Movement,
    Stepped,
)
from games.aussie_chess.rules.outback import Terrain
from games.kit.events import Event
from games.kit.hexes import opposite
from games.kit.refusal import applying

AttackT = TypeVar("AttackT", bound=Attack)


def move(board: Board, piece: str, to: str, *, second: bool = False) -> list[Event]:
    mover, outback = board.animals[piece], board.outback
    jumps = to not in outback.neighbours[mover.at]
    moved = _movement(mover.seat, piece, mover.kind, mover.at, to, outback.terrain[to], jumps, second)
    attacks: list[Attack] = []
    if prey := board.on.get(to):
        attacks.append(_capture(board, piece, prey))
    board.put(piece, to, hurt=mover.hurt)
    if to not in outback.dens and board.beside(to, 1 - mover.seat):
        attacks += _sieges(board, piece)
        attacks += _free_kicks(board, piece)
        attacks += _kick_back(board, piece)
    if len(attacks) > 1:  # their order mattered
        attacks = [attack.but(also=(*attack.also, "AC-18")) for attack in attacks]
    return [moved, *attacks]


def kick(board: Board, piece: str, target: str, how: type[AnyKick] = Kicked) -> AnyKick:
    """AC-13 to AC-15."""
    start, victim = board.animals[piece].at, board.animals[target]
    around = board.outback.around
    behind = around[victim.at][around[start].index(victim.at)]
    to = victim.at if behind is None or behind in board.on or behind in board.outback.dens else behind
    rules = applying(
        {
            "AC-16": how is KickedFree,
            "AC-17": how is KickedBack,
            "AC-15": victim.hurt,
            "AC-14": not victim.hurt and to == victim.at,
            "AC-13": True,
        }
    )
    if not victim.hurt and to != victim.at and board.outback.terrain[to] != "land":
        rules += ("AC-14",)
    event = _attack(how, board, rules, piece, target, to=None if victim.hurt else to)
    if victim.hurt:
        board.remove(target)
    else:
        board.put(target, to, hurt=True)
    return event


@lru_cache(maxsize=4096)
def _movement(
    seat: int, piece: str, kind: Kind, start: str, to: str, into: Terrain, jumps: bool, second: bool
) -> Movement:
    """A search makes the same few again and again, and sharing them keeps it cheap."""
    rules = applying(
        {"AC-19": into == "den", "AC-11": into == "trap", "AC-8": jumps, "AC-7": second, "AC-6": not jumps}
    )
    movement = Jumped if jumps else Stepped
    return movement(
        seat=seat, rule=rules[0], also=rules[1:], piece=piece, animal=kind, start=start, to=to, into=into
    )


def _capture(board: Board, piece: str, prey: str) -> Captured:
    """AC-9."""
    rules = applying(
        {
            "AC-11": board.animals[prey].at in board.outback.traps,
            "AC-9": True,
            "AC-10": _has_company(board, prey),
        }
    )
    event = _attack(
        Captured,
        board,
        rules,
        piece,
        prey,
        level=board.level(board.animals[piece]),
        strength=board.strength(prey),
    )
    board.remove(prey)
    return event


def _sieges(board: Board, piece: str) -> list[Besieged]:
    """AC-12. All are judged before any is removed."""
    mover, events = board.animals[piece], []
    around, traps = board.outback.around, board.outback.traps
    for way, cell in enumerate(around[mover.at]):
        enemy = board.held_by(1 - mover.seat, cell)
        if not (cell and enemy and (friend := board.held_by(mover.seat, around[cell][way]))):
            continue
        partner = board.animals[friend]
        takes_part = cell in traps or traps.isdisjoint((mover.at, partner.at))
        strength = board.strength(enemy)
        if takes_part and board.level(mover) + board.level(partner) >= strength:
            rules = applying({"AC-12": True, "AC-11": cell in traps, "AC-10": _has_company(board, enemy)})
            events.append(
                _attack(
                    Besieged,
                    board,
                    rules,
                    piece,
                    enemy,
                    level=board.level(mover),
                    friend_level=board.level(partner),
                    friend_at=partner.at,
                    strength=strength,
                )
            )
    for event in events:
        board.remove(event.target)
    return events


def _free_kicks(board: Board, piece: str) -> list[AnyKick]:
    """AC-16."""
    mover = board.animals[piece]
    around = board.outback.around[mover.at]
    return [
        kick(board, piece, enemy, KickedFree)
        for way, cell in enumerate(around)
        if (enemy := board.held_by(1 - mover.seat, cell)) and board.held_by(mover.seat, around[opposite(way)])
    ]


def _kick_back(board: Board, piece: str) -> list[AnyKick]:
    """AC-17."""
    mover = board.animals[piece]
    for way, cell in enumerate(board.outback.around[mover.at]):
        nearer = board.held_by(1 - mover.seat, cell)
        if cell and nearer and board.held_by(1 - mover.seat, board.outback.around[cell][way]):
            return [kick(board, nearer, piece, KickedBack)]
    return []


def _has_company(board: Board, piece: str) -> bool:
    """Whether AC-10 had a say in its strength, if only to leave out a friend in a trap."""
    one = board.animals[piece]
    return one.at not in board.outback.traps and bool(board.beside(one.at, one.seat))


def _attack(
    how: type[AttackT], board: Board, rules: tuple[str, ...], piece: str, target: str, **details: Any
) -> AttackT:
    attacker, victim = board.animals[piece], board.animals[target]
    return how(
        seat=attacker.seat,
        rule=rules[0],
        also=rules[1:],
        piece=piece,
        animal=attacker.kind,
        start=attacker.at,
        target=target,
        victim=victim.kind,
        at=victim.at,
        **details,
    )
