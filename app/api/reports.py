"""Battle reports."""

from fastapi import APIRouter
from pydantic import BaseModel, Field
from starlette.responses import JSONResponse

from app.http.dependencies import Anyone, TheServices, outside_the_door
from app.languages import READER
from app.matches.endings import why_it_ended
from app.matches.narration import told
from app.reports.report import Chances, Luck
from app.reports.reports import Progress
from games.kit.text import Text

router = APIRouter(prefix="/matches", tags=["Matches"])
WAIT = 1  # seconds


class TurningPoint(BaseModel):
    seq: int
    title: str
    text: str


class Unlikeliest(BaseModel):
    seq: int
    chance: str = Field(description="Exact, as a fraction such as `1/36`.")
    label: str = Field(description="The row of the preview's odds that came about.")
    text: str


class Hero(BaseModel):
    name: str
    seat: int | None
    role: str
    feats: str


class BattleReport(BaseModel):
    headline: str
    account: list[str]
    hero: Hero | None
    turning_points: list[TurningPoint]
    unlikeliest: Unlikeliest | None
    luck: list[Luck] = Field(description="By seat.")
    chances: list[Chances] = Field(description="The computer's estimate of each seat's, after each action.")


class Writing(BaseModel):
    progress: float = Field(description="From 0 to 1.")


@router.get("/{match_id}/report", response_model=BattleReport, responses={202: {"model": Writing}})
@outside_the_door
async def battle_report(services: TheServices, _paced: Anyone, match_id: str) -> BattleReport | JSONResponse:
    """409 until the match is over, and 202 while the report is being written."""
    match = await services.matches.current(match_id)
    found = await services.reports.report(match, WAIT)
    if isinstance(found, Progress):
        return JSONResponse(Writing(progress=found.share).model_dump(), 202, {"Retry-After": "1"})

    def words(text: Text) -> str:
        return READER.get()(told(match, text))

    hero, roll = found.hero, found.unlikeliest
    return BattleReport(
        headline=words(found.headline),
        account=[*map(words, found.account), words(why_it_ended(match))],
        hero=hero
        and Hero(name=words(hero.name), seat=hero.seat, role=words(hero.role), feats=words(hero.feats)),
        turning_points=[
            TurningPoint(seq=one.seq, title=words(one.title), text=words(one.text))
            for one in found.turning_points
        ],
        unlikeliest=roll
        and Unlikeliest(
            seq=roll.seq, chance=str(roll.chance), label=words(roll.label), text=words(roll.text)
        ),
        luck=list(found.luck),
        chances=list(found.chances),
    )
