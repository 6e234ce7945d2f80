"""A base for games in which two players take turns to move one piece from square to square.

A game writes `setup`, `moves`, `look` and `winner`. A piece takes whatever it lands on, and a seat with no
move passes. After the last round, or when nobody can move, the standing decides: without one, it is a draw.
"""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, ClassVar, Literal, NamedTuple, TypeVar

from pydantic import Field, TypeAdapter

from games.kit import rounds
from games.kit.dice import Dice
from games.kit.events import Cue, Event, Leave, Narration, Travel
from games.kit.model import EitherSeat, Model, Name, PieceId, ensure
from games.kit.offers import Blank, Gesture, Offer
from games.kit.plans import Ghost, Hotspot, Mark, Plan
from games.kit.refusal import IllegalAction, require
from games.kit.ruleset import Opts, Outcome, Prompt, Ruleset, Step, last_seat_left
from games.kit.scene import Lettering, Piece, Scene, Side, Sprite, stands
from games.kit.squares import FILES, SQUARES, Square, square_at
from games.kit.text import Text, msg, plural


class Counter(Model):
    seat: EitherSeat
    at: Square
    kind: Name = ""  # for a game with several


class GridPosition(rounds.InRounds):
    pieces: Annotated[dict[PieceId, Counter], Field(max_length=64)]
    turn: EitherSeat = 0
    round: int = Field(1, ge=1, le=1000)
    rounds: int = Field(30, ge=1, le=999)

    def piece_on(self, square: str | None) -> str | None:
        return next((piece for piece, counter in self.pieces.items() if counter.at == square), None)

    def seat_on(self, square: str | None) -> int | None:
        return next((counter.seat for counter in self.pieces.values() if counter.at == square), None)

    def side(self, seat: int) -> list[str]:
        return sorted(piece for piece, counter in self.pieces.items() if counter.seat == seat)


class Move(Model):
    type: Literal["move"] = "move"
    piece: Name
    to: Name


class Moved(Event):
    begins_turn: ClassVar[bool] = True  # the mover's own, if the other seat must pass

    kind: Literal["move"] = "move"
    seat: int
    piece: str
    start: Square
    to: Square
    taken: str | None = None


class Look(NamedTuple):
    name: Text
    art: str


P = TypeVar("P", bound=GridPosition)


class GridGame(Ruleset[P, Move, Opts]):
    size: tuple[int, int]  # files and rows, up to 8 of each. Seat 0 sits behind row 1
    board: str  # its drawing, which spans the longer side
    move_rule: str  # the rule that a move cites, and so does its refusal
    actions, events = TypeAdapter(Move), TypeAdapter(Moved)

    @abstractmethod
    def moves(self, position: P, piece: str, /) -> Iterable[str | None]:
        """Where it could go on its owner's turn. Squares off the board, or under a friend, are dropped."""

    @abstractmethod
    def look(self, counter: Counter, /) -> Look:
        """What it is called, and its drawing."""

    @abstractmethod
    def winner(self, position: P, /) -> int | None:
        """The seat that has won outright, if one has."""

    def moved(self, position: P, move: Move, dice: Dice, /) -> Step[P]:
        """What a legal move does, before the turn passes. Extend it for any further effect."""
        counter, taken = position.pieces[move.piece], position.piece_on(move.to)
        pieces = {piece: one for piece, one in position.pieces.items() if piece != taken}
        event = Moved(
            seat=counter.seat,
            rule=self.move_rule,
            piece=move.piece,
            start=counter.at,
            to=move.to,
            taken=taken,
        )
        return Step(position.but(pieces=pieces | {move.piece: counter.but(at=move.to)}), (event,))

    def is_on_board(self, square: str) -> bool:
        return square in SQUARES and SQUARES[square][0] <= self.size[0] and SQUARES[square][1] <= self.size[1]

    def destinations(self, position: P, piece: str) -> list[str]:
        seat, named = position.pieces[piece].seat, set(filter(None, self.moves(position, piece)))
        return sorted(to for to in named if self.is_on_board(to) and position.seat_on(to) != seat)

    # Rules.

    def validate(self, position: P, seats: int, options: Opts, /) -> P:
        position = position.filled_in(rounds=getattr(options, "rounds", position.rounds))
        squares = [counter.at for counter in position.pieces.values()]
        ensure(all(map(self.is_on_board, squares)), "pieces", msg("must all be on the board"))
        ensure(len(set(squares)) == len(squares), "pieces", msg("must each have a square of their own"))
        ensure(position.round <= position.rounds, "round", msg("is past the last"))
        return self._passing(position)

    def prompts(self, position: P, /) -> Mapping[int, Prompt]:
        prompt = Prompt(msg("Pick a piece to move."), msg("{who} is moving."))
        return {} if self.outcome(position) else {position.turn: prompt}

    def apply(self, position: P, seat: int, action: Move, dice: Dice, /) -> Step[P]:
        require(seat == position.turn, self.move_rule, msg("It is not your turn."))
        self._check(position, seat, action.piece, action.to)
        after, events = self.moved(position, action, dice)
        return Step(after if self.winner(after) is not None else self._passing(_next_turn(after)), events)

    def outcome(self, position: P, /) -> Outcome | None:
        if position.resigned:
            return last_seat_left(position, 2)
        if (winner := self.winner(position)) is not None:
            return Outcome(winners=(winner,), cause="outright", scores=self._scores(position))
        is_late = position.round > position.rounds
        if not is_late and self._can_move(position, position.turn):
            return None
        standing = self.standing(position)
        winners, cause = standing.leaders if standing else (0, 1), "last-round" if is_late else "no-moves"
        return Outcome(winners=winners, cause=cause, scores=self._scores(position))

    def call_time(self, position: P, /) -> P:
        return rounds.call_time(position)

    def progress(self, position: P, /) -> tuple[int, int]:
        return rounds.progress(position)

    # Ui.

    def offers(self, view: P, seat: int, /) -> Sequence[Offer]:
        return [
            Offer("move", piece=piece, action={"type": "move", "piece": piece}, blank=Blank("to", "cell", to))
            for piece in view.side(seat)
            if (to := tuple(self.destinations(view, piece)))
        ]

    def plan(self, view: P, seat: int, gesture: Gesture, /) -> Plan[Move]:
        if not gesture.pieces:
            raise IllegalAction(self.move_rule, msg("Pick one of your own pieces."))
        piece = gesture.pieces[0]
        self._check(view, seat, piece)
        name, at, marks = self.look(view.pieces[piece]).name, view.pieces[piece].at, self._marks(view, piece)
        if not gesture.aimed:
            return Plan(name, marks=marks, kicker=at, portrait=piece, prompt=msg("Tap a marked square."))
        to = _aimed_at(view, gesture)
        self._check(view, seat, piece, to)
        title = msg("{name} takes on {square}") if view.piece_on(to) else msg("{name} moves to {square}")
        marks = [Ghost(piece, SQUARES[to]), *marks]
        return Plan(
            title.given(name=name, square=to), [Move(piece=piece, to=to)], marks=marks, portrait=piece
        )

    def gesture_for(self, view: P, actions: Sequence[Move], /) -> Gesture:
        return Gesture(pieces=(actions[0].piece,), cell=actions[0].to)

    def scene(self, view: P, viewer: int | None, /) -> Scene:
        (files, rows), longer = self.size, max(self.size)
        centre = ((files + 1) / 2, (rows + 1) / 2)
        near, left = (rows + 0.72, files + 0.72) if viewer == 1 else (0.28, 0.28)
        letters = [Lettering(FILES[x - 1], (x, near)) for x in range(1, files + 1)]
        letters += [Lettering(str(y), (left, y)) for y in range(1, rows + 1)]
        return Scene(
            centre=centre,
            span=longer + 1,
            facing=180 if viewer == 1 else 0,
            ground=[Sprite(self.board, centre, longer, angle=0), *letters],
            pieces=[self._piece(piece, view.pieces[piece]) for piece in sorted(view.pieces)],
            sides=[_side(view.side(seat)) for seat in (0, 1)],
            stage=rounds.stage_of(view, setting_up=False),
        )

    def narrate(self, event: Moved, names: Sequence[Text], /) -> Narration:
        cues: list[Cue] = [Travel(event.piece, (SQUARES[event.start], SQUARES[event.to]), "hop")]
        line = msg("{who} moved from {start} to {square}.")
        if event.taken:
            line = msg("{who} moved from {start} and took a piece on {square}.")
            cues.append(Leave(event.taken, sound="capture"))
        return Narration(line.given(who=names[event.seat], start=event.start, square=event.to), tuple(cues))

    def explain(self, view: P, outcome: Outcome, names: Sequence[Text], /) -> Text:
        reasons = {"last-round": msg("The last round is over."), "no-moves": msg("Nobody can move.")}
        return reasons.get(outcome.cause) or super().explain(view, outcome, names)

    def _check(self, position: P, seat: int, piece: str, to: str | None = None) -> None:
        require(piece in position.side(seat), self.move_rule, msg("Pick one of your own pieces."))
        squares = self.destinations(position, piece)
        require(squares, self.move_rule, msg("That piece has no move."))
        require(to is None or to in squares, self.move_rule, msg("That piece cannot go there."))

    def _can_move(self, position: P, seat: int) -> bool:
        return any(self.destinations(position, piece) for piece in position.side(seat))

    def _passing(self, position: P) -> P:
        passes = not self._can_move(position, position.turn) and self._can_move(position, 1 - position.turn)
        return _next_turn(position) if passes else position

    def _scores(self, position: P) -> tuple[int, ...] | None:
        standing = self.standing(position) if self.about.counts_points else None
        return standing.rows[0].values if standing else None

    def _piece(self, piece: str, counter: Counter) -> Piece:
        name, art = self.look(counter)
        tall = 1 if stands(art) else 0
        return Piece(
            piece, name, art, SQUARES[counter.at], 0.38, counter.seat, status=counter.at, height=tall
        )

    def _marks(self, view: P, piece: str) -> list[Mark]:
        marks: list[Mark] = []
        for to in self.destinations(view, piece):
            label, gesture = msg("Move to {square}", square=to), Gesture(pieces=(piece,), cell=to)
            marks.append(
                Hotspot(SQUARES[to], 0.5, label, gesture, "brackets" if view.piece_on(to) else "dot")
            )
        return marks


def _next_turn(position: P) -> P:
    return position.but(turn=1 - position.turn, round=position.round + position.turn)


def _aimed_at(view: GridPosition, gesture: Gesture) -> str:
    """Empty, if it is at no square."""
    if gesture.target in view.pieces:
        return view.pieces[gesture.target].at
    return gesture.cell or (square_at(gesture.point) if gesture.point else None) or ""


def _side(pieces: Sequence[str]) -> Side:
    return Side("", str(len(pieces)), plural("piece", "pieces", len(pieces)))
