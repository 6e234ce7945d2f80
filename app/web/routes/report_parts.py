"""The parts of a report's page and the dice page. Each is drawn once for all who read it."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from app.http.addresses import shared_base
from app.languages import READER_ZONE
from app.live.pages import Draw, Drawing
from app.matches import topics
from app.matches.match import Match
from app.matches.narration import told
from app.matches.series import series_up_to
from app.reports.reports import Progress
from app.web.render.report import moments
from app.web.render.report.graph import graph_of
from app.web.render.table.finish import scoreboard
from app.web.render.table_cards import view_for
from app.web.render.templating import macro, render
from app.web.visit import Viewer
from games.kit.text import sentences

KEPT = 60  # seconds for which a drawing that nobody has changed is kept
PENDING = "pending"  # an empty part of a drawing that shows progress


async def pushed(
    viewer: Viewer, match_id: str, draw: Callable[[Viewer, Match], Awaitable[Drawing]]
) -> Drawing:
    await viewer.services.pages.take_turn()
    drawing = await draw(viewer, await viewer.services.matches.current(match_id))
    parts = {name: part for name, part in drawing.parts.items() if name != PENDING}
    return Drawing(parts, drawing.topics if PENDING in drawing.parts else frozenset())


async def _shared(viewer: Viewer, match: Match, name: str, draw: Draw) -> Drawing:
    key = (name, match.id, match.names, viewer.language, READER_ZONE.get())
    return await viewer.services.pages.shared(key, draw, rest=0)


def _meanwhile(parts: dict[str, str]) -> Drawing:
    return Drawing(parts | {PENDING: ""}, seconds=1)


def _for_good(match: Match, parts: Mapping[str, str]) -> Drawing:
    return Drawing(parts, frozenset({topics.of_match(match.id)}), KEPT)


async def draw_report(viewer: Viewer, match: Match) -> Drawing:
    drawing = await _shared(viewer, match, "report", partial(_draw_article, viewer, match))
    if PENDING in drawing.parts:
        return drawing
    seats, link = (
        match.seats_of(viewer.person),
        f"{shared_base(viewer.connection, viewer.services)}/tables/{match.id}",
    )
    actions = macro("report/parts.html", "actions")(
        match.game.about, viewer.root, match.id, link, bool(seats)
    )
    advice = "".join(f"<!--advice-{seat}-->" for seat in seats)
    drawing |= Drawing({".actions": actions, "advice": f'<div id="advice">{advice}</div>'})
    for seat in seats:
        drawing |= await _shared(viewer, match, f"advice {seat}", partial(_draw_advice, viewer, match, seat))
    return drawing


async def _draw_article(viewer: Viewer, match: Match) -> Drawing:
    services, view = viewer.services, view_for(match, None)
    found = await services.reports.report(match)
    if isinstance(found, Progress):
        return _meanwhile({"report": macro("report/parts.html", "writing")(view, found.share)})
    at, winners = (
        partial(services.matches.repository.at, match.id),
        view.outcome.winners if view.outcome else (),
    )
    tally, places = scoreboard(view)
    article = render(
        "report/article.html",
        root=viewer.root,
        view=view,
        report=found,
        told=partial(told, match),
        account=sentences(*(told(match, one) for one in found.account), view.why_it_ended),
        ended_at=match.recent[-1].at,
        tally=tally,
        places=places,
        graph=graph_of(found.chances, found.turning_points, winners[0] if len(winners) == 1 else None),
        moments=[
            moments.moment_of(one, await at(one.seq - 1), await at(one.seq), match)
            for one in found.turning_points
        ],
        series=await series_up_to(services.database, match),
    )
    return _for_good(match, {"report": article})


async def _draw_advice(viewer: Viewer, match: Match, seat: int) -> Drawing:
    found, draw = await viewer.services.reports.advice(match, seat), partial(macro, "report/advice.html")
    name = match.names[seat] if len(match.shared_with(seat)) > 1 else ""
    if isinstance(found, Progress):
        return _meanwhile({f".advice-{seat}": draw("thinking")(seat, name, found.share)})
    at = partial(viewer.services.matches.repository.at, match.id)
    suggestions = [
        match.worded(moments.suggestion_of(move, await at(move.seq), seat)) for move in found.moves
    ]
    part = draw("advice")(seat, name, f"{viewer.root}/tables/{match.id}", found.decisions, suggestions)
    return _for_good(match, {f".advice-{seat}": part})


async def draw_dice(viewer: Viewer, match: Match) -> Drawing:
    draw = partial(macro, "report/dice-parts.html")

    async def draw_once() -> Drawing:
        found = await viewer.services.reports.report_if_any(match)
        if isinstance(found, Progress):
            return _meanwhile(
                {"luck-part": draw("counting")(found.share), "rolls-part": draw("rolls")((), (), "")}
            )
        luck, rolls = (found.luck, found.rolls) if found else ((), ())
        url = f"{viewer.root}/tables/{match.id}"
        parts = {
            "luck-part": draw("luck")(luck, match.names, found.weighed if found else match.closed_unplayed),
            "rolls-part": draw("rolls")(rolls, match.names, url),
        }
        return _for_good(match, parts)

    return await _shared(viewer, match, "dice", draw_once)
