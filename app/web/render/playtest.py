"""A playtest's results, as the editor shows them."""

from app.web.render.templating import render
from app.workshop.playtests import scoring
from app.workshop.playtests.running import MATCHES, Results
from app.workshop.playtests.series import Series
from games.kit.dice import SeededDice
from games.kit.narration import SEAT_COLOURS
from games.kit.play import begin
from games.kit.text import Text, msg
from games.registry import GAMES

FEWEST = 5  # matches, before there is anything to show


def playtest_html(own: Results, standard: Results) -> str:
    done, about = min(len(own[1]), len(standard[1])), GAMES[own[0].game].about
    if done < FEWEST:
        return ""
    found, usual = scoring.report(*own), scoring.report(*standard)
    sides, usual_sides = _sides(own[0]), _sides(standard[0])
    return render(
        "workshop/playtest.html",
        found=found,
        usual=usual,
        sides=[
            (name, usual_sides.index(name) if name in usual_sides else seat)
            for seat, name in enumerate(sides)
        ],
        # Not before the end, since a verdict that is watched for will sooner or later turn up by chance.
        fairness=scoring.compared(found, usual) if done == MATCHES else None,
        endings={scoring.DRAW: msg("A draw"), **about.endings},
    )


def _sides(series: Series) -> list[Text]:
    game, seats = GAMES[series.game], len(series.bots)
    if not game.about.uneven_sides:
        return list(SEAT_COLOURS[:seats])
    opening = begin(game, seats, series.options, series.position, SeededDice(0)).position
    return [side.title for side in game.scene(game.view(opening, None), None).sides]
