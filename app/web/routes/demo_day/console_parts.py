"""Drawing the console. Its two long lists are renewed less eagerly than the host's own switches."""

from functools import partial
from typing import Any

from markupsafe import Markup

from app.demo_days import fixtures
from app.demo_days.demo_day import DemoDay
from app.demo_days.hosting import check_staff
from app.demo_days.results.standings import tournament_results
from app.demo_days.wall import idle_for, is_stalled
from app.live import day_topics
from app.live.pages import Drawing
from app.matches import topics
from app.matches.match import Match
from app.web.render.templating import fragment, macro
from app.web.render.time_of_day import clock_face, days_until
from app.web.routes.demo_day.context import day_context, hall_base
from app.web.visit import Viewer

LISTS = "demo-day/console/lists.html"
SOON = 0.2  # seconds


async def draw_console(viewer: Viewer, code: str) -> Drawing:
    pages, day = viewer.services.pages, viewer.services.demo_days.day(code)
    check_staff(day, viewer.person)
    is_host = viewer.person is not None and viewer.person.id in day.hosts
    key = (day.code, viewer.language)
    switches = ("console", *key, is_host, hall_base(viewer, day))
    return (
        await pages.shared(switches, partial(_draw_switches, viewer, code, is_host), SOON)
        | await pages.shared(("console's tables", *key), partial(_draw_tables, viewer, code), SOON)
        | await pages.shared(("console's guests", *key), partial(_draw_guests, viewer, code), SOON)
    )


def closing_context(day: DemoDay, now: float) -> dict[str, Any]:
    return {
        "closes": clock_face(day.closes_at, day.utc_offset) if day.closes_at else "",
        "closes_in_days": days_until(day.closes_at, day.utc_offset, now) if day.closes_at else 0,
    }


async def _draw_switches(viewer: Viewer, code: str, is_host: bool) -> Drawing:
    services, day = viewer.services, viewer.services.demo_days.day(code)
    context = day_context(viewer, day) | closing_context(day, services.clock())
    context |= {
        "is_host": is_host,
        "lan_urls": services.reach.lan_urls,
        "tournament_results": tournament_results(day),
        "running": fixtures.is_running(day, day.tournament),
        "still_playing": fixtures.being_played(day, day.tournament),
        "awaited": fixtures.awaited(day),
    }
    names = ("door", "tournament", "closing", *(["helpers"] if is_host else []))
    parts = {name: viewer.html(f"demo-day/console/{name}.html", **context) for name in names}
    return Drawing(parts, frozenset({day_topics.anything_at(day.code)}), seconds=60)


async def _draw_tables(viewer: Viewer, code: str) -> Drawing:
    services = viewer.services
    day, now = services.demo_days.day(code), services.clock()
    matches = [match for match in (await services.matches.several(day.in_play)).values() if match]
    matches.sort(key=lambda match: not is_stalled(match, now))
    url = f"{viewer.root}/day/{day.code}"
    parts = {f".table-{match.id}": _table(viewer.root, url, day, match, now) for match in matches}
    places = [Markup(f"<!--{name[1:]}-->") for name in parts]
    parts["tables"] = macro(LISTS, "tables")(url, places, day.closed, day.paused)
    following = frozenset({day_topics.anything_at(day.code), *map(topics.of_match, day.in_play)})
    return Drawing(parts, following, seconds=15)


def _table(root: str, url: str, day: DemoDay, match: Match, now: float) -> str:
    seats = tuple(
        (sitter.name, seat in match.prompts, bool(sitter.person), bool(sitter.computer))
        for seat, sitter in enumerate(match.table.sitters)
        if sitter
    )
    stalled_minutes = int(idle_for(match, now)) // 60 if is_stalled(match, now) else None
    progress = None if match.setting_up else match.game.progress(match.position)
    state = (match.table.paused_at is not None, stalled_minutes, progress, day.pinned == match.id)
    return fragment(LISTS, "table", root, url, match.id, match.game.about.title, seats, *state)


async def _draw_guests(viewer: Viewer, code: str) -> Drawing:
    day = viewer.services.demo_days.day(code)
    url = f"{viewer.root}/day/{day.code}"
    parts: dict[str, str] = {
        f".guest-{number}": fragment(
            LISTS,
            "guest",
            url,
            number,
            member.name,
            member.removed,
            bool(member.people),
            bool(day.table_of(number)),
            bool(member.wants),
        )
        for number, member in enumerate(day.members)
    }
    here = sum(bool(member.people) and not member.removed for member in day.members)
    parts["guests"] = macro(LISTS, "guests")([Markup(f"<!--{name[1:]}-->") for name in parts], here)
    return Drawing(parts, frozenset({day_topics.anything_at(day.code)}))
