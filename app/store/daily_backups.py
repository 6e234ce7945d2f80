"""A backup each day, read back before it counts, with the oldest pruned."""

import asyncio
import logging
import shutil
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from app.settings import Settings
from app.sources import Clock
from app.store.backups import NotDone, back_up
from app.store.checksums import Damaged, check_and_unwrap
from app.store.database import Database, Unavailable, cause_of
from app.store.queries import notes

HOUR = 3600
DAY = 24 * HOUR
LOOK_SECONDS = 60
_NAME = "trestle-%Y-%m-%d-%H%M%S.backup"

log = logging.getLogger(__name__)


class DailyBackups:
    def __init__(self, settings: Settings, database: Database, clock: Clock) -> None:
        self.folder, self.kept = settings.data_dir.expanduser() / "backups", settings.backups
        self._settings, self._database, self._clock = settings, database, clock
        self._making = asyncio.Lock()

    def files(self) -> list[Path]:
        """Newest first. Any other file in the folder is left alone."""
        return sorted(self.folder.glob("trestle-????-??-??-??????.backup"), reverse=True)

    async def last_failure(self) -> str:
        """Empty if the last one worked."""
        return await notes.get(self._database, "backup_failure") or ""

    async def run(self) -> None:
        """Runs until cancelled."""
        while self.kept:
            with suppress(Unavailable):
                await self.make_if_due()
            await asyncio.sleep(LOOK_SECONDS)

    async def make_if_due(self) -> None:
        now = self._clock()
        due = await notes.get(self._database, "backup_due")
        if due is None:
            await notes.first(self._database, "backup_due", str(now + HOUR))
        if due is None or float(due) > now:
            return
        # Whichever worker moves the time on makes it. One that fails is tried again in an hour.
        if await notes.swap(self._database, "backup_due", due, str(now + HOUR)) and await self.make():
            await notes.put(self._database, "backup_due", str(now + DAY))

    async def make(self) -> bool:
        file = self.folder / datetime.fromtimestamp(self._clock(), UTC).strftime(_NAME)
        failure = ""
        async with self._making:
            try:
                # In a thread with its own connections, so that play goes on meanwhile.
                await asyncio.to_thread(lambda: asyncio.run(self._write(file)))
            except (NotDone, Damaged, Unavailable, OSError) as error:
                failure = cause_of(error)
                log.error("The backup in %s failed: %s", self.folder, failure)
        await notes.put(self._database, "backup_failure", failure)
        return not failure

    async def _write(self, file: Path) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        database = Database(self._settings.database_url, self._settings.data_dir)
        with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
            made, copy = Path(scratch, "made"), Path(scratch, "copy")
            try:
                await back_up(database, made, overwrite=False)
            finally:
                await database.close()
            check_and_unwrap(shutil.copyfile(made, copy))
            made.replace(file)
        for old in self.files()[max(1, self.kept) :]:
            old.unlink()
