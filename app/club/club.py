"""The club's name and its door, and the news about people that every worker must hear."""

from collections.abc import Collection
from typing import cast

from app.competitions.ladders import Ladders
from app.demo_days.registry import DemoDays
from app.matches import topics
from app.matches.storage.feed import Topic
from app.people.limits import Limits
from app.people.person import Person
from app.people.typed_text import optional_text
from app.reach import Reach
from app.refusals import Forbidden, NotNow
from app.settings import Door, Settings
from app.store.pubsub import PubSub
from app.store.queries import notes
from games.kit.text import msg

LONGEST_NAME, LONGEST_MOTTO = 40, 100
_SHUT = {
    "invited": msg(
        "This club is by invitation. You need a table's link or code, a demo day's code, or your key."
    ),
    "members": msg("This club is for its members. Use your key, or ask an owner for an invitation."),
}


class DoorShut(Forbidden):
    pass


class Club:
    def __init__(self, settings: Settings, demo_days: DemoDays, pubsub: PubSub, reach: Reach) -> None:
        self.demo_days, self.matches = demo_days, demo_days.matches
        self.database, self.clock = demo_days.database, demo_days.clock
        self.limits = Limits(self.database, self.clock)
        self._settings, self._pubsub = settings, pubsub
        # Where others can reach it, they may do so through a proxy, and so loopback proves nothing.
        self.reachable = settings.is_public or settings.lan or reach.beyond_loopback
        self.ladders = Ladders(self.database)
        self.name = self.motto = ""
        self.visitors_may_join = True  # from a demo day
        self._chosen_door: Door | None = None
        self.signed_out = Topic[str]()  # a person, whose open sockets may no longer be theirs

    @property
    def door(self) -> Door:
        return self._settings.door or self._chosen_door or ("invited" if self._settings.is_public else "open")

    async def load(self) -> None:
        self.name = await notes.get(self.database, "club_name") or ""
        self.motto = await notes.get(self.database, "club_motto") or ""
        self.visitors_may_join = await notes.get(self.database, "visitors_may_join") != "no"
        self._chosen_door = cast(Door | None, await notes.get(self.database, "door"))

    async def set_name(self, typed: str) -> None:
        await self._save("club_name", optional_text(typed, "name", LONGEST_NAME))

    async def set_motto(self, typed: str) -> None:
        await self._save("club_motto", optional_text(typed, "text", LONGEST_MOTTO))

    async def set_visitors_may_join(self, *, allowed: bool) -> None:
        await self._save("visitors_may_join", "yes" if allowed else "no")

    async def set_door(self, door: Door) -> None:
        if self._settings.door:
            raise NotNow(msg("The door is fixed by a setting of the server."))
        await self._save("door", door)

    def lets_in(self, person: Person | None, *, invited: bool = False) -> bool:
        """Nobody becomes a guest without passing the door, so every guest has been invited."""
        if self.door == "members":
            return person is not None and bool(person.member or person.vouched or person.role)
        return self.door == "open" or invited or person is not None

    def check_door(self, person: Person | None, *, invited: bool = False) -> None:
        if not self.lets_in(person, invited=invited):
            raise DoorShut(_SHUT[self.door])

    async def note_signed_out(self, person_id: str) -> None:
        self.signed_out.publish(person_id)
        await self._pubsub.send("signed-out", [person_id])

    async def note_rewritten(self, match_ids: Collection[str]) -> None:
        self.matches.note_rewritten(match_ids)
        await self._pubsub.send("rewritten", list(match_ids))

    async def note_changed(self) -> None:
        """Something on the club's pages, other than by a step of a match."""
        self.matches.feed.touched.publish([topics.CLUB])
        await self._pubsub.send("pages", [topics.CLUB])

    async def _save(self, name: str, value: str) -> None:
        await notes.put(self.database, name, value)
        await self.load()
        await self._pubsub.send("club", [name])
        await self.note_changed()


def check_not_banned(person: Person | None) -> None:
    if person and person.banned:
        raise Forbidden(msg("An owner has barred you from this club."))


def may_host(person: Person | None, *, is_operator: bool) -> bool:
    return is_operator or bool(person and person.role)
