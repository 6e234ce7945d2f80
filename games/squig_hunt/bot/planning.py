"""The strong computer gives every goblin a job, carries out one of them, and then plans afresh."""

import math
from collections.abc import Callable
from dataclasses import replace

from games.kit.dice import Dice
from games.kit.refusal import allowed
from games.squig_hunt.bot.jobs import Job, jobs_for
from games.squig_hunt.bot.outlook import log_odds
from games.squig_hunt.bot.survey import Survey
from games.squig_hunt.rules import goblins
from games.squig_hunt.rules.actions import Action, End, Move
from games.squig_hunt.rules.position import Position

# Past this it keeps to its first plan. Each plan weighs every figure, so a crowded cavern allows fewer.
MOST_FIGURES_WEIGHED = 25_000
SHORTLIST = 3

Plan = list[Job]  # one for each goblin


def think(view: Position, seat: int, dice: Dice, out_of_time: Callable[[], bool]) -> list[Action]:
    """In set-up they stay put, being nearly as far forward as they may."""
    if view.setting_up:
        return [End()]
    survey = Survey(view, seat)
    planner = _Planner(survey, [jobs_for(survey, goblin, dice) for goblin in view.goblins(seat)], out_of_time)

    def is_legal(job: Job) -> bool:
        return job.to is None or allowed(goblins.mover(view, job.stand.goblin).route, job.to)

    while (job := planner.next_job()) and not is_legal(job):
        planner.reassign(job.stand.goblin, is_legal)
    if job is None:
        return [End()]
    move: list[Action] = [Move(piece=job.stand.goblin, to=job.to)] if job.to else []
    return [*move, goblins.try_against(view, job.stand.goblin, job.target)] if job.target else move


class _Planner:
    def __init__(self, survey: Survey, choices: list[list[Job]], out_of_time: Callable[[], bool]) -> None:
        self._survey, self._choices, self._out_of_time = survey, choices, out_of_time
        self._plans_left = MOST_FIGURES_WEIGHED // len(survey.view.pieces)
        self._several_to_act = sum(len(jobs) > 1 for jobs in choices) > 1
        # No goblin gains by charging or by falling back alone, so it starts once from each.
        self._plan, self._shortlists = self._settled([_boldest(jobs) for jobs in choices])
        if self._several_to_act and any(job.stand.struck_by for job in self._plan) and not self._is_spent():
            plan, shortlists = self._settled([_safest(jobs) for jobs in choices])
            if self._worth(plan) > self._worth(self._plan):
                self._plan, self._shortlists = plan, shortlists

    def next_job(self) -> Job | None:
        """Tries go first, so that the other goblins know how the dice fell."""
        tries = [(number, job) for number, job in enumerate(self._plan) if job.target]
        if not tries:
            return next((job for job in self._plan if job.to), None)
        if not self._several_to_act:
            return tries[0][1]
        for number, jobs in enumerate(self._shortlists):
            others = [job for job in jobs if job.target not in (None, self._plan[number].target)]
            tries += [(number, job) for job in others[:1]]
        return max(tries, key=lambda one: self._if_first(*one))[1]

    def reassign(self, goblin: str, is_legal: Callable[[Job], bool]) -> None:
        """To his best legal job."""
        number = [job.stand.goblin for job in self._plan].index(goblin)
        ranked = self._ranked(self._plan, number, self._choices[number])
        self._plan[number] = best = next(filter(is_legal, ranked))
        self._shortlists[number] = [best]

    def _settled(self, plan: Plan) -> tuple[Plan, list[list[Job]]]:
        """Each goblin in turn takes his best job. With the few that each may still want."""
        shortlists = []
        for number, jobs in enumerate(self._choices):
            shortlists.append(_shortlist(self._ranked(plan, number, jobs)))
            plan[number] = shortlists[number][0]
        for number, jobs in enumerate(shortlists):
            shortlists[number] = self._ranked(plan, number, jobs)
            plan[number] = shortlists[number][0]
        return plan, shortlists

    def _if_first(self, first: int, job: Job) -> float:
        """The chance of winning, if the others choose their jobs once they have seen how this try went."""
        if self._is_spent():
            return 0
        total = 0.0
        for succeeds, chance in ((1, job.stand.succeeds), (0, 1 - job.stand.succeeds)):
            left = [
                [one for one in jobs if not (succeeds and one.target == job.target)]
                for jobs in self._shortlists
            ]
            left = [jobs or choices[:1] for jobs, choices in zip(left, self._choices, strict=True)]
            left[first] = [job._replace(stand=replace(job.stand, succeeds=succeeds))]
            plan = [jobs[0] for jobs in left]
            for number, jobs in enumerate(left):
                plan[number] = self._ranked(plan, number, jobs)[0]
            total += chance * (1 + math.tanh(self._worth(plan) / 2)) / 2
        return total

    def _ranked(self, plan: Plan, number: int, jobs: list[Job]) -> list[Job]:
        """One goblin's jobs, best first, while the others keep to the plan."""
        if len(jobs) == 1 or self._out_of_time():
            return sorted(jobs, key=lambda job: job is not plan[number])
        return sorted(jobs, key=lambda job: -self._worth([*plan[:number], job, *plan[number + 1 :]]))

    def _worth(self, plan: Plan) -> float:
        self._plans_left -= 1
        return log_odds(self._survey, [job.stand for job in plan])

    def _is_spent(self) -> bool:
        return self._plans_left <= 0 or self._out_of_time()


def _boldest(jobs: list[Job]) -> Job:
    """His first try, or a carrier's move home."""
    return next((job for job in jobs if job.target or (job.to and job.stand.haul)), jobs[0])


def _safest(jobs: list[Job]) -> Job:
    return min(jobs, key=lambda job: len(job.stand.struck_by))


def _shortlist(ranked: list[Job]) -> list[Job]:
    """The best job for each of the best few targets, and the best few moves."""
    kept: list[Job] = []
    for job in ranked:
        alike = [other.target for other in kept if bool(other.target) == bool(job.target)]
        if len(alike) < SHORTLIST and (job.target is None or job.target not in alike):
            kept.append(job)
    return kept
