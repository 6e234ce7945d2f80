"""An event keeps every tournament, several devices for each member, and when it opened and closed."""

import json
import time

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

days = sa.table("days", sa.column("code"), sa.column("state"))
steps = sa.table("steps", sa.column("match_id"), sa.column("at"))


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
        connection.execute(days.update().where(days.c.code == code).values(state=json.dumps(day)))
