"""What every page of a demo day is drawn from."""

from typing import Any

from app.demo_days.demo_day import DemoDay
from app.demo_days.results.standings import standings, tournament_results
from app.http.addresses import shared_base
from app.web.visit import Viewer
from games.registry import GAMES


def hall_base(viewer: Viewer, day: DemoDay) -> str:
    if day.address in viewer.services.reach.lan_urls:
        return day.address
    return shared_base(viewer.connection, viewer.services)


def day_context(viewer: Viewer, day: DemoDay) -> dict[str, Any]:
    return {
        "day": day,
        "url": f"{viewer.root}/day/{day.code}",
        "hall": hall_base(viewer, day),
        "games": {game: GAMES[game] for game in day.games},
    }


def results_context(day: DemoDay) -> dict[str, Any]:
    results = tournament_results(day)
    return {
        "standings": standings(day),
        "tournament_results": results,
        "latest": results[-1] if results else None,
    }


async def own_table(viewer: Viewer, day: DemoDay) -> str | None:
    """Checked against the match, since the day hears of a game's end a moment later than its players."""
    if match_id := day.table_of(day.number_of(viewer.person)):
        (match,) = (await viewer.services.matches.several([match_id])).values()
        seat = match and match.seat_of(viewer.person)
        if match and match.status == "playing" and seat is not None and seat not in match.position.resigned:
            return match_id
    return None
