"""What an operator's monitoring asks for."""

import os
import secrets
import time

from fastapi import APIRouter, Request
from prometheus_client import CONTENT_TYPE_LATEST, Counter, Gauge, Histogram, generate_latest
from starlette.responses import Response

from app.callers import TheServer
from app.matches.match import Match
from app.matches.refusals import Refused

router = APIRouter(tags=["Operating"])

# A scrape reaches one worker, so each keeps series of its own.
_WORKER = str(os.getpid())
_COMMITS = Counter("trestle_commits", "Changes to tables.", ["worker", "game"])
_WAITS = Histogram("trestle_commit_seconds", "From judging a change to its commit.", ["worker"]).labels(
    _WORKER
)
_SOCKETS = Gauge("trestle_sockets", "Open sockets.", ["worker"]).labels(_WORKER)
_ROOMS = Gauge("trestle_live_tables", "Tables with someone connected.", ["worker"]).labels(_WORKER)


def count_commit(match: Match) -> None:
    _COMMITS.labels(_WORKER, match.game.about.id).inc()
    _WAITS.observe(time.time() - match.recent[-1].at)


@router.get("/healthz")
async def health(server: TheServer) -> dict[str, str]:
    """503 while the database cannot be reached."""
    await server.tables.database.ping()
    return {"status": "ok"}


@router.get("/metrics", response_class=Response)
async def metrics(server: TheServer, request: Request) -> Response:
    """For Prometheus, with TRESTLE_METRICS_TOKEN as its bearer token."""
    token, given = server.settings.metrics_token, request.headers.get("authorization", "")
    if not token or not secrets.compare_digest(given.encode(), f"Bearer {token}".encode()):
        raise Refused(403, "Metrics need the token that the operator sets in TRESTLE_METRICS_TOKEN.")
    _SOCKETS.set(server.rooms.sockets)
    _ROOMS.set(len(server.rooms.open))
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
