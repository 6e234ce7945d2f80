"""A move and all that it sets off, in the order of AC-18; and kicks."""

from dataclasses import replace
from typing import Any

from games.aussie_chess.rules.board import Board, level
from games.aussie_chess.rules.outback import DENS, TERRAIN, TRAPS
from games.kit.events import Event
from games.kit.hexes import AROUND, NEIGHBOURS, opposite
from games.kit.narration import cited

Citation = tuple[str, tuple[str, ...]]


def move(board: Board, piece: str, to: str, *, second: bool = False) -> list[Event]:
    mover = board.animals[piece]
    jumps = to not in NEIGHBOURS[mover.at]
    facts = {"kind": mover.kind, "from": mover.at, "to": to, "into": TERRAIN[to]}
    rule, also = cited(
        {"AC-19": to in DENS, "AC-11": to in TRAPS, "AC-8": jumps, "AC-7": second, "AC-6": not jumps}
    )
    events = [Event("jump" if jumps else "step", mover.seat, rule, piece, facts=facts, also=also)]
    if prey := board.on.get(to):
        rules = cited({"AC-11": to in TRAPS, "AC-9": True, "AC-10": _has_company(board, prey)})
        events.append(
            _deed(board, "capture", rules, piece, prey, levels=[level(mover)], strength=board.strength(prey))
        )
        board.remove(prey)
    board.put(piece, to, hurt=mover.hurt)
    if to not in DENS and board.beside(to, 1 - mover.seat):
        events += _sieges(board, piece)
        events += _free_kicks(board, piece)
        events += _kick_back(board, piece)
    if len(events) > 2:  # the move set off several things, so their order mattered
        events[1:] = [replace(event, also=(*event.also, "AC-18")) for event in events[1:]]
    return events


def kick(board: Board, piece: str, target: str, kind: str = "kick") -> Event:
    """AC-13 to AC-15."""
    start, victim = board.animals[piece].at, board.animals[target]
    behind = AROUND[victim.at][AROUND[start].index(victim.at)]
    to = victim.at if behind is None or behind in board.on or behind in DENS else behind
    rule, also = cited(
        {
            "AC-16": kind == "free-kick",
            "AC-17": kind == "kick-back",
            "AC-15": victim.hurt,
            "AC-14": not victim.hurt and to == victim.at,
            "AC-13": True,
        }
    )
    if not victim.hurt and to != victim.at and TERRAIN[to] != "land":
        also += ("AC-14",)
    event = _deed(board, kind, (rule, also), piece, target, to=None if victim.hurt else to)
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
            rules = cited({"AC-12": True, "AC-11": cell in TRAPS, "AC-10": _has_company(board, enemy)})
            events.append(
                _deed(
                    board, "siege", rules, piece, enemy, levels=levels, strength=strength, friend=partner.at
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
        kick(board, piece, enemy, "free-kick")
        for way, cell in enumerate(around)
        if (enemy := board.held_by(1 - mover.seat, cell)) and board.held_by(mover.seat, around[opposite(way)])
    ]


def _kick_back(board: Board, piece: str) -> list[Event]:
    """AC-17."""
    mover = board.animals[piece]
    for way, cell in enumerate(AROUND[mover.at]):
        nearer = board.held_by(1 - mover.seat, cell)
        if cell and nearer and board.held_by(1 - mover.seat, AROUND[cell][way]):
            return [kick(board, nearer, piece, "kick-back")]
    return []


def _has_company(board: Board, piece: str) -> bool:
    """Whether AC-10 had a say in its strength, if only to leave out a friend in a trap."""
    one = board.animals[piece]
    return one.at not in TRAPS and bool(board.beside(one.at, one.seat))


def _deed(board: Board, kind: str, rules: Citation, piece: str, target: str, **more: Any) -> Event:
    """It names both animals and their cells, since either may be gone by the time it is told."""
    doer, victim = board.animals[piece], board.animals[target]
    facts = {"kind": doer.kind, "from": doer.at, "victim": victim.kind, "at": victim.at, **more}
    rule, also = rules
    return Event(kind, doer.seat, rule, piece, target, facts=facts, also=also)
