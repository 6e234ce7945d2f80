"""The one way to drive a ruleset, shared by the server, the referee and the computer."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import TypeAdapter

from games.kit.dice import Dice
from games.kit.events import Event, Narration, Resigned
from games.kit.house_rules import rules_in
from games.kit.model import Malformed, Model, ensure, read
from games.kit.odds import Odds, weigh
from games.kit.refusal import IllegalAction, allowed
from games.kit.ruleset import RESIGNATION, BasePosition, Game, Outcome, Step
from games.kit.text import Text, msg, plural

MOST_ACTIONS = 20


class Resign(Model):
    type: Literal["resign"] = "resign"


_RESIGN = TypeAdapter(Resign)


def check_seats(game: Game, seats: int) -> None:
    least, most = game.about.seats[0], game.about.seats[-1]
    if least < most:
        problem = msg(
            "{game} is for {least} to {most} players", game=game.about.title, least=least, most=most
        )
    else:
        problem = plural(
            "{game} is for {count} player", "{game} is for {count} players", least, game=game.about.title
        )
    ensure(seats in game.about.seats, "seats", problem)


def read_position(game: Game, raw: object, seats: int, options: Model) -> Any:
    rules = rules_in(options)
    if rules.changed and isinstance(raw, dict):
        raw = {"rules": rules.as_json(), **raw}
    position = read(game.positions, raw, "position")
    try:
        ensure(
            rules_in(position) == rules, "rules", msg("must be the same as in the options, or be left out")
        )
        resigned = set(position.resigned)
        ensure(resigned < set(range(seats)), "resigned", msg("must name seats at the table, and leave one"))
        return game.validate(position, seats, options)
    except Malformed as error:
        raise error.inside("position") from None


def begin(game: Game, seats: int, options: object, chosen: object, dice: Dice) -> Step[Any]:
    """The opening of a match, from its options and any chosen position, both in JSON."""
    own = read(game.options, options, "options")
    return game.setup(seats, own, dice) if chosen is None else Step(read_position(game, chosen, seats, own))


def read_actions(game: Game, raw: object) -> list[Model]:
    """An action, or a list of them to be played whole or not at all."""
    if isinstance(raw, list):
        ensure(
            0 < len(raw) <= MOST_ACTIONS, "action", msg("a list holds 1 to {most} actions", most=MOST_ACTIONS)
        )
        return [read(game.actions, member, f"action.{index}") for index, member in enumerate(raw)]
    resigns = isinstance(raw, dict) and raw.get("type") == "resign"
    return [read(_RESIGN if resigns else game.actions, raw, "action")]


def write_actions(actions: Sequence[Model]) -> Any:
    written = [action.as_json() for action in actions]
    return written[0] if len(written) == 1 else written


def play(game: Game, position: BasePosition, seat: int, actions: Sequence[Model], dice: Dice) -> Step[Any]:
    return _then(game, _all_but_the_last(game, position, seat, actions), seat, actions[-1], dice)


def odds(game: Game, view: BasePosition, seat: int, actions: Sequence[Model]) -> Odds:
    before = _all_but_the_last(game, view, seat, actions)
    return weigh(lambda dice: game.result(view, _then(game, before, seat, actions[-1], dice)))


def _all_but_the_last(game: Game, position: BasePosition, seat: int, actions: Sequence[Model]) -> Step[Any]:
    step = Step(position)
    for action in actions[:-1]:
        step = _then(game, step, seat, action, _NO_DICE)
    return step


def _then(game: Game, step: Step[Any], seat: int, action: Model, dice: Dice) -> Step[Any]:
    if game.outcome(step.position):
        raise IllegalAction(game.about.over_rule, msg("The game is over."))
    if seat in step.position.resigned:
        raise IllegalAction("ALL-1", msg("You have resigned."))
    # A refusal after a reveal would undo the reveal, and still tell what it showed.
    if any(event.reveals for event in step.events):
        raise IllegalAction(None, msg("Nothing may follow a reveal in one list."))
    if type(action) is Resign:
        step = Step(step.position, (*step.events, Resigned(seat=seat, rule="ALL-1")))
        return step.then(game.resign(step.position, seat, dice))
    return step.then(game.apply(step.position, seat, action, dice))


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


def agreed_draw(position: BasePosition, seats: int) -> Outcome:
    playing = tuple(seat for seat in range(seats) if seat not in position.resigned)
    return Outcome(winners=playing, cause="agreed-draw")


def scored_as_it_stands(game: Game, position: BasePosition) -> Outcome | None:
    """None if there is nothing to score yet."""
    if (standing := game.standing(position)) is None:
        return None
    scores = standing.rows[0].values if game.about.counts_points else None
    return Outcome(winners=standing.leaders, cause="agreed-score", scores=scores)


def narrate(game: Game, event: Event, names: Sequence[Text]) -> Narration:
    if isinstance(event, Resigned):
        return Narration(msg("{who} resigned.", who=names[event.seat]))
    return game.narrate(event, names)


def explain(game: Game, view: BasePosition, outcome: Outcome, names: Sequence[Text]) -> Text:
    """Why the rules ended the game."""
    if outcome.cause != RESIGNATION:
        return game.explain(view, outcome, names)
    if len(view.resigned) == 1:
        return msg("{who} resigned.", who=names[view.resigned[0]])
    return msg("Everyone but {who} resigned.", who=names[outcome.winners[0]])


class _NoDice(Dice):
    """If an earlier member of a list could roll, a later refusal would give the roll away."""

    def _face(self, sides: int) -> int:
        raise IllegalAction(None, msg("Only the last action of a list may roll dice."))


_NO_DICE = _NoDice()
