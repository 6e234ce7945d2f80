"""The jobs that write a report and its advice. They run in another process, and yield their progress."""

from collections.abc import Generator, Sequence

from app.matches.match import Match
from app.matches.narration import public_events
from app.matches.stored_text import seats_for_names
from app.matches.table_events import TableEvent
from app.reports.actions import Action, StoredMatch, actions_that_stood
from app.reports.luck import gamble_in, luck_of, unlikeliest
from app.reports.report import Advice, BetterMove, Chances, Hero, Report, Rolled
from app.reports.turning_points import Swing, turning_points
from games.kit.play import write_actions
from games.kit.story import narration, second_thoughts
from games.kit.story.chances import chances, shares
from games.kit.story.tale import Story
from games.kit.text import Text

GLANCING = 0.6  # the share of the time for advice that goes on a first look at every decision


def write_report(stored: StoredMatch) -> Generator[float, None, str]:
    moments = stored.moments()
    final, actions = moments[-1], actions_that_stood(moments)
    assert final.table.outcome, "only a finished match has a report"
    seats, winners = final.options.seats, final.table.outcome.winners
    names, gambles, swings = seats_for_names(seats), [], list[Swing]()
    for number, action in enumerate(actions):
        yield number / len(actions)
        if action.before.setting_up:
            continue
        if gamble := gamble_in(action):
            gambles.append(gamble)
        before = swings[-1].after if swings else _chances(action.before).seats
        swings.append(Swing(action, before, _chances(action.after).seats))
    story, start = _story(final, actions, names), next(one for one in moments if one.position is not None)
    return Report(
        headline=story.headline,
        account=tuple(story.account),
        hero=story.hero and Hero(**vars(story.hero)),
        chances=_graph(swings, final, winners),
        turning_points=tuple(turning_points(swings, winners[0] if len(winners) == 1 else None, names)),
        unlikeliest=unlikeliest(gambles, names),
        luck=tuple(luck_of(seat, actions, gambles) for seat in range(seats)),
        weighed=all(one.entry.rules == final.game.version for one in actions),
        rolls=tuple(
            Rolled(seq=entry.seq, seat=entry.seat, dice=entry.dice)
            for entry in (one.recent[-1] for one in moments)
            if entry.dice
        ),
        first=start.seq,
        seconds=final.recent[-1].at - start.recent[-1].at,
    ).model_dump_json()


def write_advice(stored: StoredMatch, seat: int) -> Generator[float, None, str]:
    moments = stored.moments()
    game, seats = moments[-1].game, moments[-1].options.seats
    own = [_decision(one) for one in actions_that_stood(moments) if _was_chosen_by(seat, one)]
    decisions, glances = list(second_thoughts.comparable(game, own)), []
    for number, decision in enumerate(decisions):
        yield GLANCING * number / len(decisions)
        if glance := second_thoughts.at_a_glance(game, decision, seats):
            glances.append(glance)
    doubtful, found = second_thoughts.most_doubtful(glances), []
    for number, decision in enumerate(doubtful):
        yield GLANCING + (1 - GLANCING) * number / len(doubtful)
        if move := second_thoughts.in_depth(game, decision, seats):
            found.append(move)
    moves = [
        BetterMove(
            seq=move.decision.seq,
            played=write_actions(move.decision.actions),
            better=write_actions(move.actions),
            played_chance=move.played_chance,
            better_chance=move.better_chance,
        )
        for move in second_thoughts.worth_showing(found)
    ]
    return Advice(decisions=len(decisions), moves=tuple(moves)).model_dump_json()


def _chances(moment: Match, given: Sequence[float] = ()) -> Chances:
    view = moment.view(None)
    progress = None if moment.game.is_setting_up(view) else moment.game.progress(view)
    seats = given or chances(moment.game, view, moment.options.seats)
    return Chances(
        seq=moment.seq, round=progress and min(progress), seats=tuple(round(one, 4) for one in seats)
    )


def _graph(swings: Sequence[Swing], final: Match, winners: Sequence[int]) -> tuple[Chances, ...]:
    """It ends on the result, which the table may have decided and not the rules."""
    points = [_chances(one.action.before, one.before) for one in swings[:1]]
    points += [_chances(one.action.after, one.after) for one in swings]
    if winners:
        points = [one for one in points if one.seq < final.seq]
        points.append(_chances(final, shares(winners, final.options.seats)))
    return tuple(points)


def _story(final: Match, actions: Sequence[Action], names: Sequence[Text]) -> Story:
    assert final.table.outcome
    told = [
        narration.Action(
            one.after.seq, one.seat, one.before.position, one.after.position, public_events(one.entry)
        )
        for one in actions
    ]
    tale = narration.tale_of(final.game, told, final.position, final.table.outcome, names, final.id)
    return narration.story_of(final.game, tale)


def _was_chosen_by(seat: int, action: Action) -> bool:
    """By the player, in play: not by a stand-in, or by the clock."""
    events = (*action.before.recent[-1].events, *action.entry.events)
    timed_out = any(
        isinstance(one, TableEvent) and one.what == "time-out" and one.seat == seat for one in events
    )
    own = action.seat == seat and seat not in action.before.computers and not timed_out
    return own and not action.before.setting_up and not action.is_resignation and bool(action.played)


def _decision(action: Action) -> second_thoughts.Decision:
    before, seat = action.before, action.seat
    return second_thoughts.Decision(
        before.seq, before.table.turn_since, seat, before.view(seat), action.played, bool(action.entry.dice)
    )
