"""Guests become people with devices, names and phrases get ids, and finished games get result rows."""

import json
import zlib
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

from app.chat.phrases import phrase_for
from app.matches.results import seat_results
from app.matches.storage.formats import upgraded_table
from app.matches.table_state import TableState
from app.people.names import name_columns, name_from_english
from games.kit.text import ENGLISH

revision = "0004"
down_revision = "0003"

AT_ONCE = 500


def upgrade() -> None:
    # SQLite cannot change a foreign key, so the tables that name a guest are made again.
    for table, index in (
        ("seats", "seats_guest"),
        ("remarks", "remarks_match"),
        ("remarks", "remarks_sent_id"),
    ):
        op.drop_index(index, table)
    for table in ("seats", "remarks", "subscriptions"):
        op.rename_table(table, f"old_{table}")
    _move_people()
    _move_seats()
    _move_remarks()
    _move_subscriptions()
    for table in ("old_seats", "old_remarks", "old_subscriptions", "guests"):
        op.drop_table(table)
    _add_results()
    _give_members_name_ids()


def _move_people() -> None:
    people = op.create_table(
        "people",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_id", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("person_id", sa.Text, sa.ForeignKey("people.id"), nullable=False),
        sa.Column("token_hash", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.UniqueConstraint("token_hash", name="devices_token_hash"),
    )
    op.create_index("devices_person", "devices", ["person_id"])
    for rows in _batches("SELECT id, name, created_at FROM guests"):
        op.bulk_insert(people, [row | name_columns(name_from_english(row["name"])) for row in rows])
    op.execute("INSERT INTO devices SELECT id, id, token_hash, created_at FROM guests")


def _move_seats() -> None:
    op.create_table(
        "seats",
        sa.Column("match_id", sa.Text, sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("person_id", sa.Text, sa.ForeignKey("people.id"), primary_key=True),
    )
    op.create_index("seats_person", "seats", ["person_id"])
    op.execute("INSERT INTO seats SELECT match_id, seat, guest_id FROM old_seats")


def _move_remarks() -> None:
    remarks = op.create_table(
        "remarks",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("match_id", sa.Text, sa.ForeignKey("matches.id"), nullable=False),
        sa.Column("person_id", sa.Text, sa.ForeignKey("people.id"), nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_id", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("phrase", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("sent_id", sa.Text),
    )
    op.create_index("remarks_match", "remarks", ["match_id", "id"])
    op.create_index("remarks_sent_id", "remarks", ["match_id", "person_id", "sent_id"], unique=True)
    columns = "id, match_id, guest_id AS person_id, seat, name, text, at, sent_id"
    for rows in _batches(f"SELECT {columns} FROM old_remarks"):
        for row in rows:
            row |= name_columns(name_from_english(row["name"]))
            row["phrase"] = phrase_for(row["text"], ENGLISH)
            if row["phrase"]:
                row["text"] = ""
        op.bulk_insert(remarks, rows)
    if op.get_bind().dialect.name == "postgresql":
        op.execute("SELECT setval(pg_get_serial_sequence('remarks', 'id'), max(id)) FROM remarks")


def _move_subscriptions() -> None:
    op.create_table(
        "subscriptions",
        sa.Column("device_id", sa.Text, sa.ForeignKey("devices.id"), primary_key=True),
        sa.Column("endpoint", sa.Text, nullable=False),
        sa.Column("subscription", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
    )
    op.execute(
        "INSERT INTO subscriptions SELECT guest_id, endpoint, subscription, 'en_GB' FROM old_subscriptions"
    )


def _add_results() -> None:
    """From the stored tables alone, so that a game which is no longer installed gets its rows too."""
    results = op.create_table(
        "results",
        sa.Column("match_id", sa.Text, sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("person_id", sa.Text, sa.ForeignKey("people.id")),
        sa.Column("computer", sa.Text),
        sa.Column("result", sa.Text),
        sa.Column("place", sa.Integer),
        sa.Column("score", sa.Integer),
        sa.Column("cause", sa.Text, nullable=False),
        sa.Column("ended_at", sa.Double, nullable=False),
    )
    op.create_index("results_person", "results", ["person_id", "ended_at"])
    last_steps = """SELECT id, terms, state, format, at FROM matches JOIN steps ON match_id = id
        WHERE status = 'over' AND seq = (SELECT max(seq) FROM steps WHERE match_id = id)"""
    for rows in _batches(last_steps):
        op.bulk_insert(results, [result for row in rows for result in _results_of(row)])


def _results_of(last_step: dict[str, Any]) -> list[dict[str, Any]]:
    try:
        state = json.loads(zlib.decompress(last_step["state"]))
        if state["position"] is None or json.loads(last_step["terms"])["lesson"]:
            return []
        table = TableState.model_validate(upgraded_table(state["table"], last_step["format"]))
        return seat_results(last_step["id"], table, state["position"]["resigned"], last_step["at"])
    except (KeyError, ValueError, zlib.error):
        return []  # one damaged match must not stop the server from starting


def _give_members_name_ids() -> None:
    for rows in _batches("SELECT code AS id, state FROM days"):
        for row in rows:
            day = json.loads(row["state"])
            for member in day["members"]:
                member["name"] = name_from_english(member["name"]).as_json()
            change = sa.text("UPDATE days SET state = :state WHERE code = :code")
            op.execute(change.bindparams(state=json.dumps(day), code=row["id"]))


def _batches(query: str) -> Iterator[list[dict[str, Any]]]:
    """The query's rows in the order of their `id`, a few at a time."""
    connection, source = op.get_bind(), f"SELECT * FROM ({query}) AS source"
    rest, after = f"ORDER BY id LIMIT {AT_ONCE}", None
    while True:
        page = f"{source} {rest}" if after is None else f"{source} WHERE id > :after {rest}"
        rows = [dict(row) for row in connection.execute(sa.text(page), {"after": after}).mappings()]
        if not rows:
            return
        after = rows[-1]["id"]
        yield rows
