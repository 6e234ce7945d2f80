"""The one way to drive a ruleset, shared by the server, the referee and the computer."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import TypeAdapter

from games.kit.dice import Dice
from games.kit.events import Event, Telling
from games.kit.model import Malformed, Model, ensure, read
from games.kit.odds import Odds, weigh
from games.kit.refusal import IllegalAction, allowed, require
from games.kit.ruleset import BasePosition, Game, Outcome, Step

MOST_ACTIONS = 20


class Resign(Model):
    type: Literal["resign"] = "resign"


_RESIGN = TypeAdapter(Resign)


def check_seats(game: Game, seats: int) -> None:
    least, most = game.about.seats[0], game.about.seats[-1]
    wanted = f"{least} to {most}" if least < most else least
    ensure(seats in game.about.seats, "seats", f"{game.about.title} is for {wanted} players")


def read_position(game: Game, raw: object, seats: int, options: Model) -> Any:
    position = read(game.positions, raw, "position")
    try:
        resigned = set(position.resigned)
        ensure(resigned < set(range(seats)), "resigned", "must name seats at the table, and leave one")
        return game.adopt(position, seats, options)
    except Malformed as error:
        raise error.inside("position") from None


def begin(game: Game, seats: int, options: object, chosen: object, dice: Dice) -> Step[Any]:
    """The opening of a match, from its options and any chosen position, both in JSON."""
    own = read(game.options, options, "options")
    return game.setup(seats, own, dice) if chosen is None else Step(read_position(game, chosen, seats, own))


def read_actions(game: Game, raw: object) -> list[Model]:
    """An action, or a list of them to be played whole or not at all."""
    if isinstance(raw, list):
        ensure(0 < len(raw) <= MOST_ACTIONS, "action", f"a list holds 1 to {MOST_ACTIONS} actions")
        return [read(game.actions, member, f"action.{index}") for index, member in enumerate(raw)]
    resigns = isinstance(raw, dict) and raw.get("type") == "resign"
    return [read(_RESIGN if resigns else game.actions, raw, "action")]


def write_actions(actions: Sequence[Model]) -> Any:
    written = [action.as_json() for action in actions]
    return written[0] if len(written) == 1 else written


def play(game: Game, position: BasePosition, seat: int, actions: Sequence[Model], dice: Dice) -> Step[Any]:
    step = Step(position)
    for number, action in enumerate(actions, start=1):
        require(game.outcome(step.position) is None, game.about.over_rule, "The game is over.")
        require(seat not in step.position.resigned, "ALL-1", "You have resigned.")
        # A refusal after a reveal would undo the reveal, and still tell what it showed.
        require(
            not any(event.reveals for event in step.events), None, "Nothing may follow a reveal in one list."
        )
        if isinstance(action, Resign):
            step = Step(step.position, (*step.events, Event("resign", seat, "ALL-1")))
            step = step.then(game.resign(step.position, seat, dice))
        else:
            step = step.then(
                game.apply(step.position, seat, action, dice if number == len(actions) else _NO_DICE)
            )
    return step


def odds(game: Game, view: BasePosition, seat: int, actions: Sequence[Model]) -> Odds:
    return weigh(lambda dice: game.result(view, play(game, view, seat, actions, dice)))


def nearest_legal(game: Game, view: BasePosition, seat: int, actions: Sequence[Model]) -> Sequence[Model]:
    """The actions themselves if they are legal; otherwise what the same gesture would mean on the board."""
    try:
        odds(game, view, seat, actions)
    except IllegalAction:
        if game.about.lists_actions or seat not in game.prompts(view):
            raise
        gesture = game.gesture_for(view, actions)
        if not (
            allowed(game.plan, view, seat, gesture) and (meant := game.plan(view, seat, gesture).actions)
        ):
            raise
        return meant
    return actions


def listed_actions(game: Game, view: BasePosition, seat: int) -> list[dict[str, Any]]:
    return [action for offer in game.offers(view, seat) for action in offer.listed()]


def agreed_outcome(game: Game, position: BasePosition, *, scored: bool) -> Outcome | None:
    """A draw, or the result as the standing shows it. None if there is no standing yet."""
    scene = game.scene(position, None)
    if not scored:
        playing = tuple(seat for seat in range(len(scene.sides)) if seat not in position.resigned)
        return Outcome(winners=playing, reason="The players agreed to a draw.")
    if scene.standing is None:
        return None
    scores = tuple(scene.standing.rows[0][1]) if game.about.counts_points else None
    return Outcome(
        winners=scene.standing.leaders, reason="The players agreed to stop and score.", scores=scores
    )


def tell(game: Game, event: Event, names: Sequence[str]) -> Telling:
    if event.kind == "resign":
        return Telling(names[event.seat or 0], "resigned.")
    return game.tell(event, names)


class _NoDice(Dice):
    """If an earlier member of a list could roll, a later refusal would give the roll away."""

    def _face(self, sides: int) -> int:
        raise IllegalAction(None, "Only the last action of a list may roll dice.")


_NO_DICE = _NoDice()
