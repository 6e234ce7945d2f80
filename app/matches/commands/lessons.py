"""A lesson is played at a real table, with the script's dice in place of fair ones."""

from collections.abc import Sequence
from dataclasses import replace

from app.matches.match import Match
from app.matches.options import Lesson, read_terms
from app.matches.seating.seats import open_seated
from app.matches.storage.service import Tables
from app.matches.table_state import Sitter
from app.matches.transitions import played
from app.people.person import Guest
from app.refusals import Refused
from games.kit.book.lessons import LEARNER, is_on_course
from games.kit.book.rulebook import lessons
from games.kit.dice import ScriptedDice, SeededDice
from games.kit.model import Model
from games.kit.play import play, read_actions
from games.kit.ruleset import Game, Outcome


async def open_lesson(
    tables: Tables, learner: Guest, game: Game, number: int, match_id: str | None = None
) -> Match:
    if not 1 <= number <= len(lessons(game)):
        raise Refused(404, "There is no such lesson.")
    scenario = lessons(game)[number - 1]
    terms = read_terms(game, scenario.seats, scenario.options, scenario.position)
    terms = terms.but(lesson=Lesson(number=number, of=len(lessons(game)), scenario=scenario))
    sitters = (Sitter(name=learner.name, guest=learner.id), *[Sitter(name="Teacher")] * (scenario.seats - 1))
    return await open_seated(tables, game, terms, sitters, match_id)


def scripted_actions(match: Match, lesson: Lesson) -> list[Model]:
    return read_actions(match.game, lesson.scenario.script[match.table.lesson_step].action)


def practise(match: Match, lesson: Lesson, actions: Sequence[Model], action_id: str | None) -> Match:
    """A wrong move is turned back with a nudge, so there is never anything to undo."""
    scenario, step = lesson.scenario, match.table.lesson_step
    assert scenario.lesson, "only a scenario with its words is opened as a lesson"
    play(
        match.game, match.position, LEARNER, actions, SeededDice(0)
    )  # an illegal move gets the rule's own words
    if not is_on_course(match.game, scenario, step, match.position, actions):
        raise Refused(422, scenario.lesson.nudge)
    match = played(match, LEARNER, actions, action_id, dice=ScriptedDice(scenario.script[step].dice))
    done = (
        Outcome(winners=(LEARNER,), reason=scenario.lesson.done) if step + 1 == len(scenario.script) else None
    )
    return replace(match, table=match.table.but(lesson_step=step + 1, outcome=done))
