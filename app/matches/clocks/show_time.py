"""The time that a page takes to act a step out, for which a live clock stands still."""

from collections.abc import Sequence

from app.matches.match import Match
from app.matches.narration import line_for
from app.matches.table_state import Timer
from games.kit.events import Cue, Event, Leave, Missile, Roll, Shout, Travel

# In seconds, and never less than static/js/board/acting/ takes. Most include a move of the camera.
ROLL = 1.5  # its first throw, and the pause on its verdict
FURTHER_THROW = 0.4
WALK = 1.0
DEED = 0.7
WORD = 0.4
ROLLING_BALL = 0.2
LONG_SHOW = 2  # rolls; a longer show runs briskly
BRISK = 0.7
LONGEST = 60


def seconds_to_show(match: Match, events: Sequence[Event]) -> float:
    cues = [cue for event in events for cue in line_for(match, event).cues]
    brisk = sum(isinstance(cue, Roll) for cue in cues) > LONG_SHOW
    seconds = sum(map(_seconds_for, cues))
    if any(isinstance(cue, Travel | Leave) and cue.together for cue in cues):
        seconds += WALK
    return seconds * BRISK if brisk else seconds


def _seconds_for(cue: Cue) -> float:
    if isinstance(cue, Roll):
        return ROLL + FURTHER_THROW * len(cue.needs[1:])
    if isinstance(cue, Missile) and not cue.piece:
        return ROLLING_BALL
    if isinstance(cue, Travel | Leave) and cue.together:
        return 0
    if isinstance(cue, Shout):
        return WORD
    return WALK if isinstance(cue, Travel) else DEED


def after_the_show(timer: Timer, match: Match, events: Sequence[Event], now: float) -> Timer:
    """`timer`, standing still until these events have been acted out, after any that are still on show."""
    before = match.table.timer
    starts = max(now, before.runs_from if before else now)
    ends = min(starts + seconds_to_show(match, events), now + LONGEST)
    return timer.but(deadline=ends + timer.seconds_left(now), runs_from=ends)
