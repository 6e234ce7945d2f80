"""A move and all that it sets off, in the order of AC-18; and kicks."""

from typing import Any

from games.aussie_chess.board import Board, level
from games.aussie_chess.outback import DENS, TERRAIN, TRAPS
from games.kit.events import Event
from games.kit.hexes import AROUND, NEIGHBOURS, opposite


def move(board: Board, piece: str, to: str) -> list[Event]:
    mover = board.animals[piece]
    jumps = to not in NEIGHBOURS[mover.at]
    facts = {"kind": mover.kind, "from": mover.at, "to": to, "into": TERRAIN[to]}
    events = [Event("jump" if jumps else "step", mover.seat, "AC-8" if jumps else "AC-6", piece, facts=facts)]
    if prey := board.on.get(to):
        events.append(
            _deed(board, "capture", "AC-9", piece, prey, levels=[level(mover)], strength=board.strength(prey))
        )
        board.remove(prey)
    board.put(piece, to, hurt=mover.hurt)
    if to not in DENS and board.beside(to, 1 - mover.seat):
        events += _sieges(board, piece)
        events += _free_kicks(board, piece)
        events += _kick_back(board, piece)
    return events


def kick(board: Board, piece: str, target: str, kind: str = "kick", rule: str = "AC-13") -> Event:
    """AC-13 to AC-15."""
    start, victim = board.animals[piece].at, board.animals[target]
    behind = AROUND[victim.at][AROUND[start].index(victim.at)]
    to = victim.at if behind is None or behind in board.on or behind in DENS else behind
    event = _deed(board, kind, rule, piece, target, to=None if victim.hurt else to)
    if victim.hurt:
        board.remove(target)
    else:
        board.put(target, to, hurt=True)
    return event


def _sieges(board: Board, piece: str) -> list[Event]:
    """AC-12. All are judged before any is removed."""
    mover, events = board.animals[piece], []
    for way, cell in enumerate(AROUND[mover.at]):
        enemy = board.held_by(1 - mover.seat, cell)
        if not (cell and enemy and (friend := board.held_by(mover.seat, AROUND[cell][way]))):
            continue
        partner = board.animals[friend]
        takes_part = cell in TRAPS or TRAPS.isdisjoint((mover.at, partner.at))
        levels, strength = [level(mover), level(partner)], board.strength(enemy)
        if takes_part and sum(levels) >= strength:
            events.append(
                _deed(
                    board, "siege", "AC-12", piece, enemy, levels=levels, strength=strength, friend=partner.at
                )
            )
    for event in events:
        board.remove(event.target)
    return events


def _free_kicks(board: Board, piece: str) -> list[Event]:
    """AC-16."""
    mover = board.animals[piece]
    around = AROUND[mover.at]
    return [
        kick(board, piece, enemy, "free-kick", "AC-16")
        for way, cell in enumerate(around)
        if (enemy := board.held_by(1 - mover.seat, cell)) and board.held_by(mover.seat, around[opposite(way)])
    ]


def _kick_back(board: Board, piece: str) -> list[Event]:
    """AC-17."""
    mover = board.animals[piece]
    for way, cell in enumerate(AROUND[mover.at]):
        nearer = board.held_by(1 - mover.seat, cell)
        if cell and nearer and board.held_by(1 - mover.seat, AROUND[cell][way]):
            return [kick(board, nearer, piece, "kick-back", "AC-17")]
    return []


def _deed(board: Board, kind: str, rule: str, piece: str, target: str, **more: Any) -> Event:
    """It names both animals and their cells, since either may be gone by the time it is told."""
    doer, victim = board.animals[piece], board.animals[target]
    facts = {"kind": doer.kind, "from": doer.at, "victim": victim.kind, "at": victim.at, **more}
    return Event(kind, doer.seat, rule, piece, target, facts=facts)
