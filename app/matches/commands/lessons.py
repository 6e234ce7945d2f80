"""A lesson is played at a real table, with the script's dice in place of fair ones."""

from collections.abc import Sequence
from dataclasses import replace

from app.matches.endings import LESSON_DONE
from app.matches.match import Match
from app.matches.options import Lesson, read_match_options
from app.matches.seating.opening import open_seated
from app.matches.storage.matches import Matches
from app.matches.table_state import Sitter
from app.matches.transitions import played
from app.people.names import TEACHER
from app.people.person import Person
from app.refusals import Invalid, NotFound
from games.kit.book.lessons import LEARNER, is_on_course
from games.kit.book.rulebook import lessons
from games.kit.dice import ScriptedDice, SeededDice
from games.kit.model import Model
from games.kit.play import play, read_actions
from games.kit.ruleset import Game, Outcome
from games.kit.text import Message, msg


async def open_lesson(
    matches: Matches, learner: Person, game: Game, number: int, match_id: str | None = None
) -> Match:
    if not 1 <= number <= len(lessons(game)):
        raise NotFound(msg("There is no such lesson."))
    scenario = lessons(game)[number - 1]
    options = read_match_options(game, scenario.seats, scenario.options, scenario.position)
    options = options.but(lesson=Lesson(number=number, of=len(lessons(game)), scenario=scenario))
    sitters = (Sitter(name=learner.name, person=learner.id), *[Sitter(name=TEACHER)] * (scenario.seats - 1))
    return await open_seated(matches, game, options, sitters, match_id)


def scripted_actions(match: Match, lesson: Lesson) -> list[Model]:
    return read_actions(match.game, lesson.scenario.script[match.table.lesson_step].action)


def practise(
    match: Match, lesson: Lesson, actions: Sequence[Model], action_id: str | None, now: float
) -> Match:
    """A wrong move is turned back with a nudge, so there is never anything to undo."""
    scenario, step = lesson.scenario, match.table.lesson_step
    assert scenario.lesson, "only a scenario with its words is opened as a lesson"
    # An illegal move gets the rule's own words.
    play(match.game, match.position, LEARNER, actions, SeededDice(0))
    if not is_on_course(match.game, scenario, step, match.position, actions):
        raise Invalid(Message(scenario.lesson.nudge))
    match = played(match, LEARNER, actions, action_id, now, ScriptedDice(scenario.script[step].dice))
    done = Outcome(winners=(LEARNER,), cause=LESSON_DONE) if step + 1 == len(scenario.script) else None
    return replace(match, table=match.table.but(lesson_step=step + 1, outcome=done))
