"""One side's turn in plain tuples, which is many times quicker to play through than the real rules."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from games.slaughtership.bot.ground import Warren
from games.slaughtership.rules.actions import Action, Kick, Move, Shoot, Stand
from games.slaughtership.rules.position import Position


class Figure(NamedTuple):
    piece: str
    at: str
    luck: int
    down: bool


Side = tuple[Figure, ...]


class Turn(NamedTuple):
    ours: Side
    theirs: Side
    acted: frozenset[str]


class Deed(NamedTuple):
    verb: Literal["move", "shoot", "shoot once", "kick", "stand"]  # "shoot once" declines SD-13's reroll
    piece: str
    aim: str = ""  # a square or an enemy

    def action(self) -> Action:
        match self.verb:
            case "move":
                return Move(piece=self.piece, to=self.aim)
            case "shoot" | "shoot once":
                return Shoot(piece=self.piece, target=self.aim, reroll=self.verb == "shoot")
            case "kick":
                return Kick(piece=self.piece, target=self.aim)
            case "stand":
                return Stand(piece=self.piece)


def side_of(view: Position, seat: int) -> Side:
    rabbits = ((piece, view.pieces[piece]) for piece in view.side(seat))
    return tuple(Figure(piece, rabbit.at, rabbit.luck, rabbit.down) for piece, rabbit in rabbits)


def turn_of(view: Position) -> Turn:
    return Turn(side_of(view, view.turn), side_of(view, 1 - view.turn), frozenset(view.acted))


def deeds(warren: Warren, turn: Turn) -> Iterator[Deed]:
    ground = warren.ground
    if len(turn.acted) >= ground.rules.actions or not turn.theirs:
        return
    taken = {rabbit.at for rabbit in turn.ours + turn.theirs}
    for piece, at, luck, down in turn.ours:
        if piece in turn.acted:
            continue
        if down:
            yield Deed("stand", piece)
            continue
        for to, way in warren.moves[at].items():
            if taken.isdisjoint(way):
                yield Deed("move", piece, to)
        for target in turn.theirs:
            if target.at in ground.distances[at]:
                yield Deed("shoot", piece, target.piece)
                if not warren.big and luck <= ground.rules.backfire:
                    yield Deed("shoot once", piece, target.piece)
            if (behind := ground.pushes[at].get(target.at)) and behind not in taken:
                yield Deed("kick", piece, target.piece)


def endings(warren: Warren, turn: Turn, deed: Deed) -> list[tuple[Turn, float]]:
    """Each with its chance."""
    ground, (ours, theirs, acted) = warren.ground, turn
    rabbit, acted = _named(ours, deed.piece), acted | {deed.piece}

    def lands(at: str, *, down: bool) -> Turn:
        return Turn(_with(ours, Figure(rabbit.piece, at, rabbit.luck, down)), theirs, acted)

    if deed.verb == "stand":
        return [(lands(rabbit.at, down=False), 1)]
    if deed.verb == "move":
        by_road = len(warren.moves[rabbit.at][deed.aim]) > 1
        if by_road or not ground.hedged(rabbit.at, deed.aim):
            return [(lands(deed.aim, down=False), 1)]
        trips = ground.rules.hedge_trip / 6  # SD-8
        return [(lands(deed.aim, down=False), 1 - trips), (lands(deed.aim, down=True), trips)]
    target = _named(theirs, deed.aim)
    if deed.verb == "kick":
        behind = ground.pushes[rabbit.at][target.at]
        pushed = Figure(target.piece, behind, target.luck, target.down or ground.hedged(target.at, behind))
        wins = (21 if warren.big else 15) / 36  # SD-17
        return [(Turn(ours, _with(theirs, pushed), acted), wins), (Turn(ours, theirs, acted), 1 - wins)]
    rerolls = deed.verb == "shoot" and not warren.big
    tree_save = ground.rules.tree_save if target.at in ground.shade else None
    found = [
        (Turn(ours, _hurt(theirs, target, lost), acted), chance)
        for lost, chance in hits(ground.distances[rabbit.at][target.at], target.luck, tree_save, rerolls)
    ]
    backfires = 1 / 36 if rerolls else 0  # SD-13
    if (misses := 1 - backfires - sum(chance for _, chance in found)) > 1e-9:
        found.append((Turn(ours, theirs, acted), misses))
    if backfires:
        found.append((Turn(_hurt(ours, rabbit, ground.rules.backfire), theirs, acted), backfires))
    return found


@cache
def hits(distance: int, luck: int, tree_save: int | None, rerolls: bool) -> tuple[tuple[int, float], ...]:
    """Each amount of luck that a shot can take from its target, with its chance: SD-12 to SD-14."""
    each_face = (7 / 36 if rerolls else 1 / 6) * ((tree_save - 1) / 6 if tree_save else 1)
    faces = Counter(min(face - distance, luck) for face in range(distance + 1, 7))
    return tuple((lost, count * each_face) for lost, count in faces.items())


def _named(side: Side, piece: str) -> Figure:
    return next(rabbit for rabbit in side if rabbit.piece == piece)


def _with(side: Side, changed: Figure) -> Side:
    return tuple([changed if rabbit.piece == changed.piece else rabbit for rabbit in side])


def _hurt(side: Side, victim: Figure, lost: int) -> Side:
    if lost >= victim.luck:
        return tuple(rabbit for rabbit in side if rabbit is not victim)
    return _with(side, Figure(victim.piece, victim.at, victim.luck - lost, victim.down))
