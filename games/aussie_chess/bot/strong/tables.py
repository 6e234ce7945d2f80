"""All that follows from a map and its house rules, worked out once."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from games.aussie_chess.bot.evaluation import A_LEVEL, HURT, IN_A_TRAP, WORTH, nearness_on
from games.aussie_chess.bot.strong.cells import BIT, NAME, NUMBER, SIZE, STRIDES, bits_of, each
from games.aussie_chess.rules.animals import SPECIES, Kind
from games.aussie_chess.rules.house_rules import Rules
from games.aussie_chess.rules.outback import Outback
from games.aussie_chess.rules.position import fingerprint_of

T = TypeVar("T")
Jumps = tuple[tuple[int, int], ...]  # each landing, with the run of river before it

ON_THE_RIM = 5  # for each neighbouring cell that it lacks: a kick there cannot be run from


class Token:
    """One seat's kind of animal, hurt or not. Its lists are by cell."""

    def __init__(self, outback: Outback, rules: Rules, seat: int, kind: Kind, hurt: bool) -> None:
        species, den, nearness = SPECIES[kind], outback.dens[1 - seat], nearness_on(outback)
        self.seat, self.kind, self.hurt = seat, kind, hurt
        self.turned_over = self  # the same animal, with its mark given or faded
        self.suits = bits_of(cell for cell, terrain in outback.terrain.items() if terrain in species.suits)
        self.price = WORTH[kind] + A_LEVEL * rules.level(kind)

        def jumps(cell: str) -> Jumps:
            runs = outback.jumps[cell].items() if species.jumps else ()
            return tuple((bits_of([to]), bits_of(run)) for to, run in runs if len(run) <= rules.longest_jump)

        def springboards(cell: str) -> list[str]:
            return [near for near in outback.neighbours[cell] if outback.terrain[near] in species.suits]

        def first_moves(cell: str) -> int:
            return bits_of(outback.neighbours[cell]) | sum(to for to, _ in jumps(cell))

        def reach(cell: str) -> int:
            return first_moves(cell) | bits_of(
                {to for near in springboards(cell) for to in outback.neighbours[near]}
            )

        def ways_in(cell: str) -> int:
            doors = [near for near in springboards(cell) if den in outback.neighbours[near]]
            return bits_of(doors) | first_moves(cell) & bits_of([den])

        def worth(cell: str) -> int:
            placed = nearness[outback.steps[den][cell]] - ON_THE_RIM * (6 - len(outback.neighbours[cell]))
            return self.price + placed - HURT * hurt - IN_A_TRAP * (cell in outback.traps)

        self.level = _by_cell(outback, lambda cell: 0 if cell in outback.traps else rules.level(kind), 0)
        self.jumps: list[Jumps] = _by_cell(outback, jumps, ())
        self.reach = _by_cell(outback, reach, 0)  # in a whole turn, on an empty board
        self.ways_in = _by_cell(outback, ways_in, 0)  # the first moves of turns that can end in the den
        self.worth = _by_cell(outback, worth, 0)
        self.fingerprint = _by_cell(outback, lambda cell: fingerprint_of(seat, kind, cell, hurt), 0)


class Tables:
    """Its pairs are by seat."""

    def __init__(self, outback: Outback, rules: Rules) -> None:
        self.rules, self.friend_bonus = rules, rules.friend_bonus
        self.tokens = {
            (seat, kind, hurt): Token(outback, rules, seat, kind, hurt)
            for seat in (0, 1)
            for kind in SPECIES
            for hurt in (False, True)
        }
        for (seat, kind, hurt), token in self.tokens.items():
            token.turned_over = self.tokens[seat, kind, not hurt]
        board = bits_of(outback.terrain)
        self.traps, self.dens = bits_of(outback.traps), bits_of(outback.dens)
        self.field = board & ~self.dens  # where a kick can push to
        self.open_to = [board & ~bits_of([den]) for den in outback.dens]
        self.near = _by_cell(outback, lambda cell: bits_of(outback.neighbours[cell]), 0)
        # The cells that are one or two steps away in a straight line.
        self.in_line = _by_cell(outback, lambda cell: self._in_line(NUMBER[cell]), 0)
        # The cells within each number of steps of the den that the seat is making for.
        self.within = [_within(outback, den) for den in reversed(outback.dens)]
        self.goal = [within[0] for within in self.within]
        self.doors = [within[1] & self.field for within in self.within]
        # The cells from which some animal could enter that den in one turn.
        self.porch = [self._porch(seat) for seat in (0, 1)]

    def _in_line(self, cell: int) -> int:
        strides = [stride for stride in STRIDES if self.near[cell] & BIT[cell + stride]]
        return sum(BIT[cell + stride] | BIT[cell + 2 * stride] for stride in strides)

    def _porch(self, seat: int) -> int:
        tokens = [self.tokens[seat, kind, False] for kind in SPECIES]
        return sum(BIT[cell] for cell in each(self.field) if any(token.ways_in[cell] for token in tokens))


@lru_cache(maxsize=8)
def tables_for(outback: Outback, rules: Rules) -> Tables:
    return Tables(outback, rules)


def _by_cell(outback: Outback, of: Callable[[str], T], off_the_board: T) -> list[T]:
    return [of(NAME[cell]) if NAME.get(cell) in outback.terrain else off_the_board for cell in range(SIZE)]


def _within(outback: Outback, den: str) -> list[int]:
    steps = outback.steps[den]
    return [bits_of(cell for cell in steps if steps[cell] <= most) for most in range(len(NAME))]
