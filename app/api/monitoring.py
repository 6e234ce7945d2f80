"""What an operator's monitoring asks for."""

import asyncio
import secrets
from contextlib import suppress

from fastapi import APIRouter, Request
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.responses import Response

from app.http.dependencies import TheServices
from app.live.metrics import of_every_worker
from app.refusals import Forbidden
from app.store.database import Unavailable
from games.kit.text import msg

HEALTH_SECONDS = 3  # monitors commonly wait for five

router = APIRouter(tags=["Operating"])


@router.get("/healthz")
async def health(services: TheServices) -> dict[str, str]:
    """503 while the database does not answer, or cannot be written."""
    with suppress(TimeoutError):
        if await asyncio.wait_for(services.database.can_be_written(), HEALTH_SECONDS):
            return {"status": "ok"}
    raise Unavailable("it cannot be written")


@router.get("/metrics", response_class=Response)
async def metrics(services: TheServices, request: Request) -> Response:
    """For Prometheus, with TRESTLE_METRICS_TOKEN as its bearer token."""
    token, given = services.settings.metrics_token, request.headers.get("authorization", "")
    if not token or not secrets.compare_digest(given.encode(), f"Bearer {token}".encode()):
        raise Forbidden(msg("Metrics need the token that the operator sets in TRESTLE_METRICS_TOKEN."))
    return Response(of_every_worker(services.rooms), media_type=CONTENT_TYPE_LATEST)
