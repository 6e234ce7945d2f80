"""Web Push: one alert for each turn or challenge, sent only to the push services that browsers use."""

import asyncio
import logging
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import httpx
from pydantic import ValidationError
from webpush import WebPush, WebPushSubscription
from webpush.vapid import VAPID

from app.languages import Languages
from app.matches.match import Match
from app.matches.narration import versus
from app.people.person import Person
from app.refusals import Invalid
from app.store.database import Database, Unavailable
from app.store.queries import notes
from app.store.queries import subscriptions as stored
from games.kit.text import Language, Text, msg

# A guest chooses the address, so anything else would let them aim the server at its own network.
PUSH_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt\d+\.google\.com(?=/fcm/send/)|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)/[!-~]{1,2000}"
)
KEPT_SECONDS = 3 * 24 * 3600
GATHERING = 0.5  # seconds; the turns of all tables share one look for subscriptions
log = logging.getLogger(__name__)


class Alerts:
    def __init__(
        self,
        database: Database,
        languages: Languages,
        contact: str,
        services: re.Pattern[str] = PUSH_SERVICES,
    ) -> None:
        self._database, self._contact, self._services = database, contact, services
        self._languages = languages
        self._sending: set[asyncio.Task[None]] = set()
        self._turns: list[Match] = []
        self._keys: list[str] = []

    async def public_key(self) -> str:
        return (await self._key_pair())[2]

    async def subscribe(self, person: Person, raw: object, language: Language) -> None:
        try:
            subscription = WebPushSubscription.model_validate(raw)
            (await self._sender()).get("", subscription)  # fails on keys that are not keys
        except (ValidationError, ValueError):
            raise Invalid(msg("That is not a browser's push subscription.")) from None
        if not self._services.fullmatch(str(subscription.endpoint)):
            raise Invalid(
                msg("Alerts are sent only to the push services of Chrome, Edge, Firefox and Safari.")
            )
        await stored.put(
            self._database,
            person.device,
            str(subscription.endpoint),
            subscription.model_dump_json(),
            language.locale,
        )

    def notice(self, match: Match) -> None:
        # Someone who plays only computers, or both sides, is never kept waiting.
        between_people = len({people[0] for people in match.people.values()}) > 1
        if (match.table.turn_since == match.seq and between_people) or _challenged(match):
            if not self._turns:
                task = asyncio.create_task(self._alert_all())
                self._sending.add(task)
                task.add_done_callback(self._sending.discard)
            self._turns.append(match)

    async def settled(self) -> None:
        await asyncio.gather(*self._sending)

    async def _alert_all(self) -> None:
        await asyncio.sleep(GATHERING)
        turns, self._turns = self._turns, []
        with suppress(Unavailable):
            held = await stored.of_people(self._database, set().union(*map(_kept_waiting, turns)))
            if held:
                await asyncio.gather(*(self._alert(match, held) for match in turns))

    async def _alert(self, match: Match, held: Sequence[Mapping[Any, Any]]) -> None:
        waiting = _kept_waiting(match)
        subscriptions = [row for row in held if row["person_id"] in waiting]
        if not subscriptions:
            return
        game = match.game.about.title
        if _challenged(match):
            who = match.names[min(match.people)]
            body: Text
            title, body = msg("A challenge"), msg("{who} challenges you to {game}", who=who, game=game)
        elif await stored.claim_alert(self._database, match.id, match.seq):
            title, body = msg("Your turn at {game}", game=game), versus(match.names)
        else:
            return
        for row in subscriptions:
            language = self._languages.named(row["language"])
            message = {"title": language(title), "body": language(body), "table": match.id}
            await self._send(WebPushSubscription.model_validate_json(row["subscription"]), message)

    async def _send(self, subscription: WebPushSubscription, message: dict[str, str]) -> None:
        sealed = (await self._sender()).get(message, subscription)
        headers = {name: str(value) for name, value in sealed.headers.items()}
        try:
            async with httpx.AsyncClient(timeout=10) as client:
                answer = await client.post(
                    str(subscription.endpoint), content=sealed.encrypted, headers=headers
                )
        except httpx.HTTPError as error:
            log.warning("A turn alert could not be sent: %s", type(error).__name__)
            return
        if answer.status_code in (404, 410):
            await stored.remove(self._database, str(subscription.endpoint))
        elif not answer.is_success:
            # The rest of the address is the browser's secret.
            service = subscription.endpoint.host
            log.warning("%s refused a turn alert with %s: %.200s", service, answer.status_code, answer.text)

    async def _sender(self) -> WebPush:
        private, public, _ = await self._key_pair()
        return WebPush(private.encode(), public.encode(), self._contact, ttl=KEPT_SECONDS)

    async def _key_pair(self) -> list[str]:
        """Made once and stored, since every subscription is tied to it."""
        if not self._keys:
            private, public, for_browsers = VAPID.generate_keys()
            made = "|".join((private.decode(), public.decode(), for_browsers))
            self._keys = (await notes.first(self._database, "push_keys", made)).split("|")
        return self._keys


def _challenged(match: Match) -> str | None:
    """The member for whom the table has just been opened."""
    return match.options.challenge.to if match.options.challenge and match.seq == 0 else None


def _kept_waiting(match: Match) -> set[str]:
    """The guests whose turn has come through someone else's move."""
    if challenged := _challenged(match):
        return {challenged}
    seats = match.prompts.keys() - {*match.computers, *match.shared_with(match.recent[-1].seat)}
    return {person for seat in seats for person in match.people[seat]}
