"""Choosing a game, opening a table and finding a friend's."""

from fastapi import APIRouter
from pydantic import TypeAdapter
from starlette.convertors import StringConvertor, register_url_convertor
from starlette.responses import Response

from app.demo_days import moderation
from app.http.addresses import shared_base
from app.http.dependencies import costing, outside_the_door
from app.http.parameters import Typed
from app.http.rate_limits import NEW_TABLES
from app.matches.commands.lessons import open_lesson
from app.matches.options import option_fields, read_match_options
from app.matches.seating import joining
from app.matches.seating.opening import open_table
from app.people.codes import tidy_code
from app.refusals import Refused
from app.web.option_form import read_number, read_options, read_table_options
from app.web.pushing import pushed_page
from app.web.render import link_previews
from app.web.render.house_rules import changes_in, house_rule_rows, house_rules_of
from app.web.render.rulebooks import rulebook_html
from app.web.render.table.table_view import TableView
from app.web.routes.lists import draw_shelf
from app.web.routes.workshop.briefing import briefing_for
from app.web.visit import ThisVisit
from games.kit.ai.styles import Level
from games.kit.model import ensure, read
from games.kit.text import Text, msg
from games.registry import GAMES


class _GameId(StringConvertor):
    """Only real ids match, so that a site living under /games can tell its prefix from these routes."""

    regex = "|".join(GAMES)


register_url_convertor("game", _GameId())
router = APIRouter()
_LEVEL: TypeAdapter[Level] = TypeAdapter(Level)


@router.get("/")
async def lobby(visit: ThisVisit) -> Response:
    return pushed_page(
        visit,
        "lobby/page.html",
        await draw_shelf(visit),
        "/shelf/live",
        games=GAMES.values(),
        joined=visit.services.demo_days.day_of(visit.person),
    )


@router.get("/games/{game_id:game}")
async def new_table(visit: ThisVisit, game_id: str) -> Response:
    game = GAMES[game_id]
    return visit.page(
        "lobby/new-table.html",
        about=game.about,
        fields=option_fields(game, visit.language),
        rules=house_rule_rows(game, {}),
    )


@router.post("/games/{game_id:game}", dependencies=costing(NEW_TABLES))
async def open_chosen_table(visit: ThisVisit, game_id: str) -> Response:
    game, form = GAMES[game_id], await visit.request.form()
    chosen, sharing = read_options(game, form) | read_table_options(form), form.get("sharing") == "true"
    seats, count = read_number(form, "seats", game.about.seats[0]), read_number(form, "computers", 0)
    here = seats - count if sharing else 1
    if here > 1:
        chosen.setdefault("hints", False)  # one person holds the seats, but several are playing
    options = read_match_options(game, seats, chosen)
    ensure(0 <= count < seats, "computers", msg("there is room for at most {most}", most=seats - 1))
    level = read(_LEVEL, str(form.get("level", "easy")), "level")
    computers = dict.fromkeys(range(options.seats - count, options.seats), level)
    match = await open_table(
        visit.services.matches,
        await visit.as_person(),
        game,
        options,
        computers,
        here,
        await visit.new_table_id(),
    )
    return visit.go_to(f"/tables/{match.id}")


@router.get("/games/{game_id:game}/rules")
@outside_the_door
async def rules(visit: ThisVisit, game_id: str, table: str = "") -> Response:
    """For a table, with its house rules."""
    game, match = GAMES[game_id], await visit.services.matches.current(table) if table else None
    options = match.options.game_options if match and match.game is game else {}
    rulebook = rulebook_html(game, house_rules_of(game, options))
    return visit.page(
        "lobby/rules.html", game=game, about=game.about, rulebook=rulebook, changes=changes_in(game, options)
    )


@router.post("/games/{game_id:game}/lessons/{number}", dependencies=costing(NEW_TABLES))
async def start_lesson(visit: ThisVisit, game_id: str, number: int) -> Response:
    person, match_id = await visit.as_person(), await visit.new_table_id()
    match = await open_lesson(visit.services.matches, person, GAMES[game_id], number, match_id)
    return visit.go_to(f"/tables/{match.id}")


@router.get("/join/{invite}")
@outside_the_door
async def invitation(visit: ThisVisit, invite: str) -> Response:
    """Takes no seat, since chat apps fetch links to preview them."""
    match = await joining.find_invite(visit.services.matches, invite)
    if match.seat_of(visit.person) is not None:
        return visit.go_to(f"/tables/{match.id}")
    visit.services.club.check_door(visit.person, invited=True)
    try:
        joining.check_may_sit(match, visit.person, visit.services.clock())
        obstacle: Text = ""
    except Refused as refusal:
        obstacle = refusal.message
    view = TableView(match, None)
    return visit.page(
        "lobby/invitation.html",
        view=view,
        link_preview=link_previews.of_invitation(view, shared_base(visit.request, visit.services)),
        briefing=await briefing_for(visit, match),
        invite=invite,
        name=visit.name,
        obstacle=obstacle,
    )


@router.post("/join/{invite}")
@outside_the_door
async def accept(visit: ThisVisit, invite: str, name: Typed = "") -> Response:
    matches = visit.services.matches
    match, returning = await joining.find_invite(matches, invite), visit.person is not None
    if not returning:
        joining.check_may_sit(
            match, None, visit.services.clock()
        )  # or an old invite would let people in for ever
    person = await visit.as_person(name, invited=True)
    if returning and name.strip() and name != visit.language(person.name.shown):
        person = await moderation.rename(visit.services.demo_days, person, name, visit.language)
    await joining.join(matches, match.id, person, invite)
    return visit.go_to(f"/tables/{match.id}")


@router.post("/join")
@outside_the_door
async def join_by_code(visit: ThisVisit, code: Typed = "") -> Response:
    services = visit.services
    services.club.check_door(visit.person, invited=True)
    if tidy_code(code) in services.demo_days.days:
        await visit.guesser.judge(right=True)
        return visit.go_to(f"/day/{tidy_code(code)}")
    match = await joining.find_code(services.matches, visit.guesser, code)
    if visit.person is None:
        joining.check_may_sit(match, None, services.clock())
    await joining.join(services.matches, match.id, await visit.as_person(invited=True), match.invite)
    return visit.go_to(f"/tables/{match.id}")


@router.post("/name")
async def rename(visit: ThisVisit, name: Typed = "") -> Response:
    visit.person = await moderation.rename(
        visit.services.demo_days, await visit.as_person(), name, visit.language
    )
    return visit.refresh()


@router.get("/about")
@outside_the_door
async def about(visit: ThisVisit) -> Response:
    return visit.page("lobby/about.html", games=GAMES.values())


@router.get("/docs")
@outside_the_door
async def api_docs(visit: ThisVisit) -> Response:
    return visit.page("api-docs.html")
