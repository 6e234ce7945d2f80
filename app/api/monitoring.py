"""What an operator's monitoring asks for."""

import asyncio
import secrets
from contextlib import suppress

from fastapi import APIRouter, Request
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.responses import Response

from app.http.dependencies import TheServer
from app.live.metrics import of_every_worker
from app.refusals import Refused

HEALTH_SECONDS = 3  # monitors commonly wait for five

router = APIRouter(tags=["Operating"])


@router.get("/healthz")
async def health(server: TheServer) -> dict[str, str]:
    """503 while the database does not answer, or cannot be written."""
    with suppress(TimeoutError):
        if await asyncio.wait_for(server.tables.database.can_be_written(), HEALTH_SECONDS):
            return {"status": "ok"}
    raise Refused(503, "The server cannot write to its database just now.")


@router.get("/metrics", response_class=Response)
async def metrics(server: TheServer, request: Request) -> Response:
    """For Prometheus, with TRESTLE_METRICS_TOKEN as its bearer token."""
    token, given = server.settings.metrics_token, request.headers.get("authorization", "")
    if not token or not secrets.compare_digest(given.encode(), f"Bearer {token}".encode()):
        raise Refused(403, "Metrics need the token that the operator sets in TRESTLE_METRICS_TOKEN.")
    return Response(of_every_worker(server.rooms), media_type=CONTENT_TYPE_LATEST)
