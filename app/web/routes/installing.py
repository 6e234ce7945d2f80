"""What makes the site installable, and lets it alert a player whose page is closed."""

from typing import Any

from fastapi import APIRouter
from starlette.responses import FileResponse, JSONResponse, Response

from app.http.dependencies import KnownPerson, TheServices
from app.languages import READER
from app.paths import STATIC

router = APIRouter()


@router.get("/manifest.webmanifest")
async def manifest() -> Response:
    described = {
        "name": "Trestle",
        "start_url": "mine",
        "scope": ".",
        "display": "standalone",
        "background_color": "#1e4a3f",
        "theme_color": "#33231a",
        "icons": [{"src": "static/logo.png", "sizes": "512x512", "type": "image/png"}],
    }
    return JSONResponse(described, media_type="application/manifest+json")


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """Served from the top, since a worker controls only the pages below its own address."""
    return FileResponse(STATIC / "service-worker.js")


@router.get("/alerts")
async def key_for_alerts(services: TheServices) -> dict[str, str]:
    return {"key": await services.alerts.public_key()}


@router.post("/alerts", status_code=204)
async def subscribe(services: TheServices, person: KnownPerson, subscription: dict[str, Any]) -> None:
    await services.alerts.subscribe(person, subscription, READER.get())
