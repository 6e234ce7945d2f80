"""Pig: roll as often as you dare, and bank before a 1 takes it all."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field, TypeAdapter

from games.kit.dice import Dice
from games.kit.events import Die, Event, Narration, Roll
from games.kit.model import Count, EitherSeat, Model, ensure
from games.kit.odds import CERTAIN, Result
from games.kit.offers import Gesture, Offer, end_button
from games.kit.plans import Plan
from games.kit.refusal import require
from games.kit.rounds import InRounds, call_time, stage_of
from games.kit.ruleset import About, Outcome, Prompt, Ruleset, Step, last_seat_left
from games.kit.scene import Piece, Scene, Side, Sprite
from games.kit.standing import Standing, Tally, ranked
from games.kit.text import Text, marked, msg


class Options(Model):
    rounds: int = Field(5, ge=1, le=20, title=marked("Rounds"))


class Position(InRounds):
    rounds: int = Field(5, ge=1, le=20)
    round: int = Field(1, ge=1, le=21)
    turn: EitherSeat = 0
    pot: Count = 0
    banked: tuple[Count, Count] = (0, 0)


class Action(Model):
    type: Literal["roll", "end"]


class Played(Event):
    kind: Literal["roll", "bank"]
    seat: int
    points: int


class Pig(Ruleset[Position, Action, Options]):
    about = About(
        id="pig", title=msg("Pig"), blurb=msg("One more roll?"), goal=msg("Bank the most."),
        credit=msg("persons unknown"), seats=range(2, 3), minutes=3, difficulty=1, age=5,
        over_rule="PG-3", counts_points=True,
    )  # fmt: skip
    options, positions = TypeAdapter(Options), TypeAdapter(Position)
    actions, events = TypeAdapter(Action), TypeAdapter(Played)

    def setup(self, seats: int, options: Options, dice: Dice) -> Step[Position]:
        return Step(Position(rounds=options.rounds))

    def validate(self, position: Position, seats: int, options: Options) -> Position:
        position = position.filled_in(rounds=options.rounds)
        ensure(position.round <= position.rounds, "round", msg("is past the last"))
        return position

    def prompts(self, position: Position) -> dict[int, Prompt]:
        text = msg("The pot holds {pot}. Roll, or bank it.", pot=position.pot)
        return {} if self.outcome(position) else {position.turn: Prompt(text, msg("{who} is tempted."))}

    def apply(self, position: Position, seat: int, action: Action, dice: Dice) -> Step[Position]:
        require(seat == position.turn, "PG-1", msg("It is not your turn."))
        banked = list(position.banked)
        if action.type == "end":
            banked[seat] += position.pot
            event = Played(kind="bank", seat=seat, rule="PG-2", points=position.pot)
        else:
            face = dice.roll()
            event = Played(kind="roll", seat=seat, rule="PG-1", dice=(face,), points=face)
            if face > 1:
                return Step(position.but(pot=position.pot + face), (event,))
        number = position.round + 1 if seat == 1 else position.round
        return Step(position.but(pot=0, banked=tuple(banked), turn=1 - seat, round=number), (event,))

    def outcome(self, position: Position) -> Outcome | None:
        if position.resigned or position.round <= position.rounds:
            return last_seat_left(position, 2)
        return Outcome(winners=self.standing(position).leaders, cause="last-round", scores=position.banked)

    def standing(self, position: Position) -> Standing:
        return ranked([Tally("banked", msg("Banked"), position.banked)], (0, 1))

    def call_time(self, position: Position) -> Position:
        return call_time(position)

    def offers(self, view: Position, seat: int) -> list[Offer]:
        return [end_button(msg("Bank")), Offer("roll", msg("Roll"), action={"type": "roll"})]

    def plan(self, view: Position, seat: int, gesture: Gesture) -> Plan[Action]:
        require(gesture.verb in ("roll", "end"), "PG-1", msg("Press Roll or Bank."))
        if gesture.verb == "end":
            return Plan(msg("Bank"), [Action(type="end")], at_once=True)
        return Plan(msg("Roll"), [Action(type="roll")], aim=msg("to add to the pot"), confirm=msg("Throw"))

    def gesture_for(self, view: Position, actions: Sequence[Action]) -> Gesture:
        return Gesture(verb=actions[0].type)

    def result(self, view: Position, step: Step[Position]) -> Result:
        faces = step.events[0].dice
        if faces == (1,):
            return Result("bust", msg("Bust"), faces=faces)
        return Result("safe", msg("Safe"), good=True, faces=faces) if faces else CERTAIN

    def scene(self, view: Position, viewer: int | None) -> Scene:
        pigs, sides = [], []
        for seat, points in enumerate(view.banked):
            at = (1 + 8 * points / max(60, *view.banked), 3 + 4 * seat)
            pigs.append(Piece(f"p{seat}", msg("Pig"), "pg-snout", at, 0.7, seat, status=str(points)))
            sides.append(Side(msg("Pig"), str(points), msg("banked")))
        ground, stage = [Sprite("pg-field", (5, 5), 10)], stage_of(view, setting_up=False)
        return Scene(centre=(5, 5), span=10, facing=0, ground=ground, pieces=pigs, sides=sides, stage=stage)

    def narrate(self, event: Played, names: Sequence[Text]) -> Narration:
        who, points = names[event.seat], event.points
        if event.kind == "bank":
            return Narration(msg("{who} banked {points}.", who=who, points=points))
        roll = Roll(msg("Roll"), msg("Bust") if points == 1 else msg("Safe"), (Die(points, event.seat),))
        return Narration(msg("{who} rolled {points}.", who=who, points=points), (roll,))

    def explain(self, view: Position, outcome: Outcome, names: Sequence[Text]) -> Text:
        return msg("The last round is over.")

    def candidates(self, view: Position, seat: int, dice: Dice) -> list[list[Action]]:
        return [[Action(type="roll")], [Action(type="end")]]

    def evaluate(self, view: Position, seat: int) -> float:
        return view.banked[seat] - view.banked[1 - seat] + (view.pot if view.turn == seat else -view.pot)
