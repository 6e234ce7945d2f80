"""The server's working parts, put together once for each worker."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from urllib.parse import urlsplit

from app.bots.players import Bots
from app.chat.remarks import Chat
from app.club.club import Club
from app.club.due_work import run_club
from app.demo_days.due_work import DueWork
from app.demo_days.registry import DemoDays
from app.http.cookies import DeviceCookie
from app.http.rate_limits import RateLimiter
from app.languages import Languages, installed_catalogues
from app.live import day_topics, metrics
from app.live.pages import Pages
from app.live.rooms import Rooms
from app.live.worker_sync import WorkerSync
from app.matches import topics
from app.matches.alerts import Alerts
from app.matches.clocks.due_work import run_due_work
from app.matches.clocks.timers import Timers
from app.matches.storage.matches import Matches
from app.matches.storage.repository import MatchRepository
from app.matches.tv import Tv
from app.pictures.cache import Pictures
from app.reach import Reach
from app.reports.reports import Reports
from app.settings import Settings
from app.sources import Sources
from app.store.daily_backups import DailyBackups
from app.store.database import Database, Unavailable
from app.store.pubsub import PubSub
from app.workshop.playtests.running import Playtests

HOUR = 3600


class Services:
    def __init__(self, settings: Settings, reach: Reach, sources: Sources) -> None:
        self.settings, self.reach, self.clock = settings, reach, sources.clock
        self.languages = Languages([*installed_catalogues(), *sources.catalogues])
        self.cookie = DeviceCookie()
        self.rate_limiter = RateLimiter()
        self.database = Database(settings.database_url, settings.data_dir, self.clock)
        pubsub = PubSub(self.database)
        self.matches = Matches(
            self.database, MatchRepository(self.database, pubsub, settings.computer_pace), sources
        )
        self.bots, self.tv = Bots(self.matches, settings.computer_pace), Tv(self.matches)
        self.alerts = Alerts(self.database, self.languages, settings.push_contact)
        self.chat = Chat(self.database, pubsub, self.clock)
        self.demo_days = DemoDays(self.matches, pubsub, whole_server=settings.lan)
        self.club = Club(settings, self.demo_days, pubsub, reach)
        self.rooms = Rooms(self.matches, self.chat, self.club, pubsub)
        self.pages, self.reports, self.pictures = Pages(), Reports(self.matches), Pictures()
        self.playtests = Playtests()
        self.backups = DailyBackups(settings, self.database, self.clock)
        self._timers, self._day_work = Timers(self.matches), DueWork(self.demo_days)
        self._sync = WorkerSync(pubsub, self.matches, self.chat, self.club, self.rooms, self.pages)
        self.matches.feed.needs_work.subscribe(self.alerts.notice)
        self.matches.feed.committed.subscribe(partial(metrics.count_commit, self.clock))
        self._tell_pages(self.pages.touch)

    def _tell_pages(self, touch: Callable[[Iterable[str]], None]) -> None:
        feed = self.matches.feed
        feed.touched.subscribe(touch)
        feed.committed.subscribe(lambda match: touch([topics.of_match(match.id)]))
        feed.rewritten.subscribe(lambda match_ids: touch(map(topics.of_match, match_ids)))
        self.demo_days.changed.subscribe(lambda change: touch(day_topics.touched_by(change)))
        self.demo_days.erased.subscribe(
            lambda code: touch([day_topics.news_of(code), day_topics.anything_at(code)])
        )
        self.club.signed_out.subscribe(lambda person_id: touch([topics.of_person(person_id)]))

    @property
    def own_addresses(self) -> set[str | None]:
        return {"127.0.0.1", "::1", *(urlsplit(url).hostname for url in self.reach.lan_urls)}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """The database must have been migrated."""
        await self.cookie.load(self.database)
        await self._timers.give_back_downtime()
        await self.demo_days.load()
        await self.club.load()
        await self.database.scrub()  # the last server may have stopped before it could
        work = [run_due_work(self.matches, self._timers), self._day_work.run(), self._day_work.recover()]
        work += [run_club(self.club), self.backups.run(), self._forget_old_limits()]
        if self.database.shared:
            work += [self._sync.follow(), self._sync.share_presence()]
            if self.settings.metrics_token:
                work.append(self._sync.share_metrics())
        tasks = [asyncio.create_task(one) for one in work]
        yield
        self.bots.stop()
        self.pages.stop()
        self.reports.stop()
        self.pictures.stop()
        self.playtests.stop()
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await self.database.close()

    async def _forget_old_limits(self) -> None:
        while True:
            await asyncio.sleep(HOUR)
            with suppress(Unavailable):
                await self.club.limits.forget_old()
