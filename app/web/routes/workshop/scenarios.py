"""The shelves, and each scenario's own page."""

import json
from typing import Annotated, Literal

import regex
from fastapi import APIRouter, Form, UploadFile
from starlette.responses import Response

from app.http.dependencies import KnownPerson, costing
from app.http.downloads import saved_as
from app.http.rate_limits import NEW_TABLES
from app.matches.options import scenario_options
from app.matches.seating.opening import open_seated, open_table, with_computers
from app.matches.table_state import Sitter
from app.web.option_form import read_table_options
from app.web.render.camera import Camera
from app.web.render.house_rules import changes_in
from app.web.render.text import as_words
from app.web.visit import ThisVisit
from app.workshop import files, shelves
from games.kit.ai.styles import Level
from games.kit.book.scenario import Scenario
from games.kit.model import ensure
from games.kit.text import msg
from games.registry import GAMES

router = APIRouter(prefix="/workshop")


@router.get("")
async def workshop(visit: ThisVisit) -> Response:
    services = visit.services
    found = [*shelves.built_in().values(), *await shelves.saved(services.club, visit.person)]
    return visit.page(
        "workshop/shelves.html",
        shelves=[(game.about, [one for one in found if one.game is game]) for game in GAMES.values()],
        guarded=services.demo_days.guarding(visit.person) is not None,
    )


@router.post("/scenarios", dependencies=costing(NEW_TABLES))
async def upload(visit: ThisVisit, file: UploadFile) -> Response:
    scenario = files.read_scenario(files.parse(await file.read()))
    scenario_id = await shelves.keep(visit.services.club, await visit.as_person(), scenario)
    return visit.go_to(f"/workshop/scenarios/{scenario_id}")


@router.get("/scenarios/{scenario_id}")
async def scenario_page(visit: ThisVisit, scenario_id: str) -> Response:
    one = await shelves.find(visit.services.club, visit.person, scenario_id)
    scene = one.game.scene(one.game.view(one.opening(), None), None)
    return visit.page(
        "workshop/scenario.html",
        one=one,
        about=one.game.about,
        scene=scene,
        camera=Camera.on(scene),
        changes=changes_in(one.game, one.scenario.options, one.scenario.position),
        may_remove=shelves.may_remove(visit.person, one),
        guarded=visit.services.demo_days.guarding(visit.person) is not None,
    )


@router.get("/scenarios/{scenario_id}/file")
async def download(visit: ThisVisit, scenario_id: str) -> Response:
    one = await shelves.find(visit.services.club, visit.person, scenario_id)
    return as_download(
        one.scenario.but(title=one.scenario.title and as_words(one.title), story=as_words(one.story))
    )


@router.post("/scenarios/{scenario_id}/play", dependencies=costing(NEW_TABLES))
async def play(
    visit: ThisVisit,
    scenario_id: str,
    against: Annotated[Literal["friends", "computer", "here"], Form()] = "computer",
    level: Annotated[Level, Form()] = "strong",
    seat: Annotated[int, Form(ge=0)] = 0,
) -> Response:
    matches, one = visit.services.matches, await shelves.find(visit.services.club, visit.person, scenario_id)
    table = read_table_options(await visit.request.form()) | ({"hints": False} if against == "here" else {})
    options = scenario_options(one.game, one.chosen, table)
    ensure(seat < options.seats, "seat", msg("there is no seat {seat}", seat=seat))
    ensure(not options.rated, "rated", msg("a scenario does not count on the ladder"))
    person, match_id = await visit.as_person(), await visit.new_table_id()
    if against == "here":
        match = await open_table(matches, person, one.game, options, {}, options.seats, match_id)
    else:
        own = Sitter(name=person.name, person=person.id)
        others = [other for other in range(options.seats) if other != seat]
        sitters = [None if place in others else own for place in range(options.seats)]
        computers = dict.fromkeys(others if against == "computer" else (), level)
        match = await open_seated(matches, one.game, options, with_computers(sitters, computers), match_id)
    return visit.go_to(f"/tables/{match.id}")


@router.post("/scenarios/{scenario_id}/save")
async def save(visit: ThisVisit, person: KnownPerson, scenario_id: str) -> Response:
    one = await shelves.find(visit.services.club, person, scenario_id)
    return visit.go_to(f"/workshop/scenarios/{await shelves.save(visit.services.club, person, one.scenario)}")


@router.post("/scenarios/{scenario_id}/remove")
async def remove(visit: ThisVisit, person: KnownPerson, scenario_id: str) -> Response:
    await shelves.remove(visit.services.club, person, scenario_id)
    return visit.go_to("/workshop")


def as_download(scenario: Scenario) -> Response:
    name = "-".join(regex.findall(r"[\p{L}\p{N}]+", scenario.title.lower())) or scenario.game
    return Response(
        json.dumps(files.as_json(scenario), indent=1, ensure_ascii=False) + "\n",
        media_type="application/json",
        headers=saved_as(f"{name}.json"),
    )
