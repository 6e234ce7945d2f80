"""Keeps this worker's rooms, pages, club and demo days in step with the other workers on its PostgreSQL."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass

from app.chat.remarks import Chat
from app.club.club import Club
from app.live import metrics
from app.live.aims import Aim
from app.live.pages import Pages
from app.live.presence import REPEAT_SECONDS, Present
from app.live.rooms import PRESENCE_SECONDS, Rooms
from app.matches import topics
from app.matches.storage.matches import Matches, logging_faults
from app.refusals import Refused
from app.store.database import Unavailable
from app.store.pubsub import CONNECTED, RETRY_SECONDS, News, PubSub
from games.kit.offers import Gesture


@dataclass(frozen=True)
class WorkerSync:
    pubsub: PubSub
    matches: Matches
    chat: Chat
    club: Club
    rooms: Rooms
    pages: Pages

    async def follow(self) -> None:
        """Runs until cancelled."""
        async for news in self.pubsub.listen():
            while not await self._handled(news):
                await asyncio.sleep(RETRY_SECONDS)

    async def share_presence(self) -> None:
        """Runs until cancelled."""
        repeated_at = 0.0
        while True:
            await asyncio.sleep(PRESENCE_SECONDS)
            if repeat := time.monotonic() - repeated_at > REPEAT_SECONDS:
                repeated_at = time.monotonic()
            await self.pubsub.send("presence", self.rooms.present_here(everywhere=repeat))

    async def share_metrics(self) -> None:
        """Runs until cancelled."""
        while True:
            await self.pubsub.send("figures", metrics.own_figures(self.rooms))
            await asyncio.sleep(REPEAT_SECONDS)

    async def _handled(self, news: News) -> bool:
        try:
            with logging_faults(news.kind):
                await self._handle(news)
        except Unavailable:
            return False
        return True

    async def _handle(self, news: News) -> None:
        match news.kind:
            case CONNECTED.kind:
                self.matches.forget_all()  # a database that has failed over may hold less than we remember
                await self.club.load()
                await self.club.demo_days.load()
                self.pages.touch_all()
                for match_id in self.rooms.open:
                    await self._catch_up(match_id, with_chat=True)
                    self.rooms.announce_rematch(match_id)
            case "steps" | "chat":
                self.pages.touch(map(topics.of_match, news.items))
                watched = [match_id for match_id in news.items if self.rooms.is_open(match_id)]
                await asyncio.gather(*(self._catch_up(one, with_chat=news.kind == "chat") for one in watched))
            case "rematch":
                for match_id in news.items:
                    self.rooms.announce_rematch(match_id)
            case "pages":
                self.pages.touch(news.items)
            case "hint":
                self.matches.forget(news.items)
            case "demo-day":
                await self.club.demo_days.refresh(news.items[0])
            case "club":
                await self.club.load()
            case "signed-out":
                self.club.signed_out.publish(news.items[0])
            case "rewritten":
                self.matches.note_rewritten(news.items)
            case "aim":
                for match_id, seq, seat, gesture in news.items:
                    self.rooms.show_aim(
                        match_id, Aim(seq, seat, Gesture.model_validate_json(gesture) if gesture else None)
                    )
            case "figures":
                metrics.hear_of(news.items)
            case "presence":
                for match_id, present in news.items:
                    self.rooms.hear_of(news.sender, match_id, Present(*present))

    async def _catch_up(self, match_id: str, *, with_chat: bool) -> None:
        with logging_faults(match_id), suppress(Refused):  # it may have been erased
            match = await self.matches.current(match_id)
            self.rooms.announce(match)
            if with_chat:
                for remark in await self.chat.heard(match, None):
                    self.rooms.relay(match, remark)
