"""Keeps this worker's rooms and events in step with the other workers on its PostgreSQL."""

import asyncio
import time
from contextlib import suppress

from app.http.dependencies import Server
from app.live import metrics
from app.live.presence import REPEAT_SECONDS, Present
from app.live.rooms import PRESENCE_SECONDS
from app.matches.storage.service import logging_faults
from app.refusals import Refused
from app.store.database import Unavailable
from app.store.pubsub import CONNECTED, RETRY_SECONDS, News


async def follow(server: Server) -> None:
    """Runs until cancelled."""
    async for news in server.tables.wire.listen():
        while not await _heeded(server, news):
            await asyncio.sleep(RETRY_SECONDS)


async def tell_presence(server: Server) -> None:
    """Runs until cancelled."""
    repeated_at = 0.0
    while server.tables.database.shared:
        await asyncio.sleep(PRESENCE_SECONDS)
        if repeat := time.monotonic() - repeated_at > REPEAT_SECONDS:
            repeated_at = time.monotonic()
        await server.tables.wire.send("presence", server.rooms.present_here(everywhere=repeat))


async def tell_figures(server: Server) -> None:
    """Runs until cancelled."""
    while server.tables.database.shared and server.settings.metrics_token:
        await server.tables.wire.send("figures", metrics.own_figures(server.rooms))
        await asyncio.sleep(REPEAT_SECONDS)


async def _heeded(server: Server, news: News) -> bool:
    try:
        with logging_faults(news.kind):
            await _heed(server, news)
    except Unavailable:
        return False
    return True


async def _heed(server: Server, news: News) -> None:
    rooms = server.rooms
    match news.kind:
        case CONNECTED.kind:
            await server.club.load()
            for match_id in rooms.open:
                await _catch_up(server, match_id, with_chat=True)
                rooms.announce_rematch(match_id)
        case "steps" | "chat":
            watched = [match_id for match_id in news.items if rooms.is_open(match_id)]
            await asyncio.gather(*(_catch_up(server, one, with_chat=news.kind == "chat") for one in watched))
        case "rematch":
            for match_id in news.items:
                rooms.announce_rematch(match_id)
        case "hint":
            server.tables.forget(news.items)
        case "event":
            await server.club.refresh(news.items[0])
        case "figures":
            metrics.hear_of(news.items)
        case "presence":
            for match_id, present in news.items:
                rooms.hear_of(news.sender, match_id, Present(*present))


async def _catch_up(server: Server, match_id: str, *, with_chat: bool) -> None:
    with logging_faults(match_id), suppress(Refused):  # it may have been erased
        match = await server.tables.current(match_id)
        server.rooms.announce(match)
        for remark in await server.chat.heard(match, None) if with_chat else ():
            server.rooms.relay(match, remark)
