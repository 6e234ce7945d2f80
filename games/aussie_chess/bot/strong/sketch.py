"""A position with no ids, events or checks, and what a turn does to it. Tests hold it to the real rules."""

from games.aussie_chess.bot.strong.cells import BIT, NOWHERE, NUMBER, STRIDES, bits_of, each
from games.aussie_chess.bot.strong.tables import Tables, Token, tables_for
from games.aussie_chess.rules.position import Position

# A turn: the cell where it starts, the cell that it enters, and then the cell that it kicks or steps on to,
# if any.
Route = tuple[int, int, int]


class Sketch:
    __slots__ = ("fingerprint", "hurt", "kicked", "lead", "on", "quiet", "seat", "sides", "tables")

    tables: Tables
    seat: int  # to move
    on: dict[int, Token]
    sides: list[int]  # the cells of each seat
    hurt: int
    kicked: int  # the cells of the enemies marked in this turn
    quiet: int  # -1 for the rest of a turn that has removed an animal
    fingerprint: int  # the same as the position's
    lead: int  # what Red's animals are worth where they stand, less Blue's

    @staticmethod
    def of(view: Position) -> "Sketch":
        sketch = Sketch()
        sketch.tables, sketch.on, sketch.sides = tables_for(view.outback, view.rules), {}, [0, 0]
        sketch.seat = sketch.fingerprint = view.turn
        sketch.hurt = sketch.lead = 0
        sketch.kicked = bits_of(one.at for piece, one in view.pieces.items() if piece in view.kicked)
        sketch.quiet = -1 if view.took else view.quiet
        for one in view.pieces.values():
            sketch._put(NUMBER[one.at], sketch.tables.tokens[one.seat, one.kind, one.hurt])
        return sketch

    def copy(self) -> "Sketch":
        copy = Sketch()
        copy.tables, copy.seat, copy.quiet = self.tables, self.seat, self.quiet
        copy.on, copy.sides = self.on.copy(), self.sides.copy()
        copy.hurt, copy.kicked = self.hurt, self.kicked
        copy.fingerprint, copy.lead = self.fingerprint, self.lead
        return copy

    def after(self, route: Route) -> "Sketch":
        start, entered, then = route
        after = self.copy()
        if after.move(start, entered):
            after.finish(entered, then)
        else:
            after.end_turn()
        return after

    def strength(self, cell: int) -> int:
        """AC-10 and AC-11."""
        tables, token = self.tables, self.on[cell]
        if BIT[cell] & tables.traps:
            return 0
        guards = tables.near[cell] & self.sides[token.seat] & ~tables.traps
        return token.level[cell] + tables.friend_bonus * guards.bit_count()

    def move(self, start: int, to: int) -> bool:
        """A step or a jump, settled as in AC-18. True if the turn may go on."""
        captures = to in self.on
        if captures:
            self._remove(to)
        self._put(to, self._lift(start))
        if BIT[to] & self.tables.dens:
            return False
        if enemies := self.tables.near[to] & self.sides[1 - self.seat]:
            return self._settle_formations(to, each(enemies)) and not captures
        return not captures

    def finish(self, at: int, then: int) -> None:
        if then in self.on:
            self._kick(at, then)
        elif then != NOWHERE:
            self.move(at, then)
        self.end_turn()

    def end_turn(self) -> None:
        self.seat = seat = 1 - self.seat
        if self.hurt:
            for cell in each(self.hurt & self.sides[seat] & ~self.kicked):
                self._put(cell, self._lift(cell).turned_over)
        self.kicked = 0
        self.quiet += 1
        self.fingerprint ^= 1

    def _settle_formations(self, at: int, enemies: tuple[int, ...]) -> bool:
        """AC-12, AC-16 and AC-17. False if the mover is kicked back."""
        ours, besieged, in_front, backed = self.sides[self.seat], [], [], False
        for enemy in enemies:
            beyond = 2 * enemy - at
            if BIT[beyond] & ours:
                if self._besieges(at, enemy, beyond):
                    besieged.append(enemy)
                    continue
            elif beyond in self.on:
                backed = True
            if BIT[2 * at - enemy] & ours:
                in_front.append(enemy)
        for enemy in besieged:
            self._remove(enemy)
        for enemy in in_front:
            self._kick(at, enemy)
        if backed:
            theirs = self.sides[1 - self.seat]
            for stride in STRIDES:
                if BIT[at + stride] & theirs and BIT[at + 2 * stride] & theirs:
                    self._kick(at + stride, at)
                    return False
        return True

    def _besieges(self, at: int, enemy: int, friend: int) -> bool:
        if self.tables.traps & (BIT[at] | BIT[friend]) and not self.tables.traps & BIT[enemy]:
            return False
        return self.on[at].level[at] + self.on[friend].level[friend] >= self.strength(enemy)

    def _kick(self, start: int, target: int) -> None:
        """AC-13 to AC-15."""
        if self.on[target].hurt:
            self._remove(target)
            return
        behind = 2 * target - start
        to = behind if BIT[behind] & self.tables.field and behind not in self.on else target
        self._put(to, self._lift(target).turned_over)
        self.kicked |= BIT[to]

    def _remove(self, cell: int) -> None:
        self._lift(cell)
        self.quiet = -1

    def _lift(self, cell: int) -> Token:
        token = self.on.pop(cell)
        self.sides[token.seat] ^= BIT[cell]
        self.fingerprint ^= token.fingerprint[cell]
        self.lead += token.worth[cell] if token.seat else -token.worth[cell]
        if token.hurt:
            self.hurt ^= BIT[cell]
        return token

    def _put(self, cell: int, token: Token) -> None:
        self.on[cell] = token
        self.sides[token.seat] ^= BIT[cell]
        self.fingerprint ^= token.fingerprint[cell]
        self.lead += -token.worth[cell] if token.seat else token.worth[cell]
        if token.hurt:
            self.hurt ^= BIT[cell]
