"""What the results of a series show."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal

from app.workshop.playtests.series import Played, Series
from games.registry import GAMES

Z = statistics.NormalDist().inv_cdf(0.975)  # for 95% intervals
DRAW = "draw"  # among the causes

Report = dict[str, Any]
Fairness = Literal["fairer", "less-fair", "no-clear-difference"]
_VERDICTS = {
    "fairer": "It is fairer than the standard game.",
    "less-fair": "It is less fair than the standard game.",
    "no-clear-difference": "These matches cannot tell whether it is fairer than the standard game.",
}


def report(series: Series, results: Sequence[Played]) -> Report:
    """A win scores 1, and those who share a win share the point."""
    results, seats = sorted(results, key=lambda one: one.number), range(len(series.bots))
    count, lengths = len(results), [one.actions for one in results]
    score, interval = {}, {}
    for bot in dict.fromkeys(series.bots):
        held = series.bots.count(bot)
        won = sum(
            one.share(seat) for one in results for seat in seats if series.seating(one.number)[seat] == bot
        )
        # A level's seats are not independent, so they count as one trial, and then split what they won.
        bounds = (1.0, 1.0) if held == len(seats) else wilson(won, count)
        score[bot], interval[bot] = round(won / count / held, 4), [round(end / held, 4) for end in bounds]
    by_seat = [sum(one.share(seat) for one in results) for seat in seats]
    mean = statistics.fmean(lengths)
    margin = Z * statistics.stdev(lengths) / math.sqrt(count) if count > 1 else None
    return {
        "game": series.game,
        "bots": list(series.bots),
        "options": series.options,
        "seed": series.seed,
        "matches": count,
        "draws": sum(len(one.winners) > 1 for one in results),
        "endings": dict(
            Counter(one.cause if len(one.winners) == 1 else DRAW for one in results).most_common()
        ),
        "score": score,
        "interval": interval,
        "seat_score": [round(won / count, 4) for won in by_seat],
        "seat_interval": [[round(end, 4) for end in wilson(won, count)] for won in by_seat],
        "actions": {
            "mean": round(mean, 1),
            "interval": None
            if margin is None
            else [round(max(0, mean - margin), 1), round(mean + margin, 1)],
            "least": min(lengths),
            "most": max(lengths),
        },
    }


def compared(found: Report, standard: Report) -> Fairness:
    """Fairer only if every side could be no further from even than some side of the standard game must be."""
    (least, most), (standard_least, standard_most) = _bias(found), _bias(standard)
    if most < standard_least:
        return "fairer"
    return "less-fair" if least > standard_most else "no-clear-difference"


def _bias(found: Report) -> tuple[float, float]:
    """The least and the most by which its intervals let the most favoured or hampered side be off even."""
    even, intervals = 1 / len(found["seat_interval"]), found["seat_interval"]
    least = max(max(low - even, even - high, 0) for low, high in intervals)
    return least, max(max(high - even, even - low) for low, high in intervals)


def in_words(found: Report) -> str:
    rows = [(bot, score, found["interval"][bot]) for bot, score in found["score"].items()]
    rows += [
        (f"seat {seat}", score, found["seat_interval"][seat])
        for seat, score in enumerate(found["seat_score"])
    ]
    count, length = found["matches"], found["actions"]
    spread = " (95% interval {:g} to {:g})".format(*length["interval"]) if length["interval"] else ""
    return "\n".join(
        [
            f"{GAMES[found['game']].about.title!s}: {count} match{'es' * (count != 1)}, "
            f"{found['draws']} drawn, seed {found['seed']}",
            f"{'':8}{'score':>7}   95% interval",
            *(f"{name:8}{score:7.1%}   {low:.1%} to {high:.1%}" for name, score, (low, high) in rows),
            f"Actions a match: mean {length['mean']:g}{spread}, "
            f"least {length['least']}, most {length['most']}",
            "Endings: " + ", ".join(f"{cause} {times}" for cause, times in found["endings"].items()),
            *(
                ["", f"Standard {in_words(found['standard'])}", "", _VERDICTS[found["fairness"]]]
                if "standard" in found
                else []
            ),
        ]
    )


def wilson(won: float, trials: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest near 0 and 1. Shared wins only make it err on the wide side."""
    middle = (won + Z**2 / 2) / (trials + Z**2)
    margin = Z * math.sqrt(max(0, won * (trials - won)) / trials + Z**2 / 4) / (trials + Z**2)
    return max(0.0, middle - margin), min(1.0, middle + margin)
