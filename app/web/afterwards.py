"""What a finished match offers: its dice, its story, and another game."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from app import safety
from app.matches import hindsight, sequels
from app.matches.chat import REMATCH
from app.matches.records import check_published
from app.matches.refusals import Refused
from app.web.pages import ThisVisit
from app.web.seen import Seen

router = APIRouter(prefix="/tables/{match_id}")


@router.get("/dice")
async def dice(visit: ThisVisit, match_id: str) -> Response:
    match = await visit.server.tables.current(match_id)
    check_published(match)
    moments = await visit.server.tables.moments(match)
    seen, rolled = Seen(match, None), [moment.recent[-1] for moment in moments if moment.recent[-1].dice]
    luck = await asyncio.to_thread(hindsight.luck, moments)
    return visit.page("lobby/dice.html", seen=seen, secret=match.secret, luck=luck, rolled=rolled)


@router.get("/lead")
async def lead(visit: ThisVisit, match_id: str) -> Response:
    match = await visit.server.tables.current(match_id)
    moments = await visit.server.tables.moments(match) if match.status == "over" else []
    found = await asyncio.to_thread(hindsight.lead, moments)
    return visit.page("table/lead.html", lead=found, names=match.names)


@router.post("/rematch")
async def rematch(visit: ThisVisit, match_id: str) -> Response:
    match, guest = await visit.server.tables.current(match_id), await visit.as_guest()
    sequel = await sequels.rematch(visit.server.tables, match, guest)
    if sequel.status == "waiting":
        with suppress(Refused):  # someone who has been chatting fast still gets their rematch
            await safety.say(visit.server, match, guest, REMATCH)
    return visit.go_to(f"/tables/{sequel.id}")


@router.post("/play-on")
async def play_on(visit: ThisVisit, match_id: str, seq: Annotated[int, Form(ge=0)]) -> Response:
    match = await visit.server.tables.current(match_id)
    sequel = await sequels.play_on(visit.server.tables, match, await visit.as_guest(), seq)
    return visit.go_to(f"/tables/{sequel.id}")
