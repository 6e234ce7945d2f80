"""An event keeps every tournament, several devices for each member, and when it opened and closed."""

import json
import time
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

days = sa.table("days", sa.column("code"), sa.column("state"))
steps = sa.table("steps", sa.column("match_id"), sa.column("at"))
seats = sa.table("seats", sa.column("match_id"), sa.column("guest_id"))
matches = sa.table("matches", sa.column("id"), sa.column("terms"))
guests = sa.table("guests", sa.column("id"), sa.column("created_at"))


def upgrade() -> None:
    connection = op.get_bind()
    for code, state in connection.execute(sa.select(days.c.code, days.c.state)).all():
        day = json.loads(state)
        tournament = day.pop("tournament")
        day["tournaments"] = [tournament] if tournament else []
        for member in day["members"]:
            member["people"] = [member.pop("guest")]

        # Neither time was stored, so the event is taken to span its first and last signs of life.
        played = sa.select(sa.func.min(steps.c.at), sa.func.max(steps.c.at))
        first, last = connection.execute(played.where(steps.c.match_id.in_(list(day["tables"])))).one()
        signs = [at for at in (first, last, *(member["since"] for member in day["members"])) if at]
        day["opened_at"] = min(signs, default=time.time())
        day["closed_at"] = max(signs, default=day["opened_at"]) if day.pop("closed") else None
        day["visitors"] = _newcomers(day)
        connection.execute(days.update().where(days.c.code == code).values(state=json.dumps(day)))


def _newcomers(day: dict[str, Any]) -> dict[str, Any]:
    """Members with nothing else but lessons, who may have come before the first sign of life."""
    connection, found = op.get_bind(), {}
    for person in (member["people"][0] for member in day["members"]):
        held = sa.select(matches.c.id, matches.c.terms).join(seats, seats.c.match_id == matches.c.id)
        tables = connection.execute(held.where(seats.c.guest_id == person)).all()
        since = connection.scalar(sa.select(guests.c.created_at).where(guests.c.id == person))
        if since and all(one in day["tables"] or json.loads(terms)["lesson"] for one, terms in tables):
            found[person] = {"since": since, "came_as": None}
    return found
