"""A demo day, which was one JSON value, becomes rows."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

# Each column's type, and its value where the JSON left it out.
JSON = "json"
Columns = dict[str, tuple[Any, Any]]
SETTINGS: Columns = {
    **dict.fromkeys(
        ("code", "name", "helper_invite", "host_link_hash", "address", "announcement"), (sa.Text, "")
    ),
    **dict.fromkeys(("games", "hosts", "helpers", "dismissed"), (JSON, [])),
    **dict.fromkeys(
        ("short", "whole_server", "reached", "locked", "paused", "free_text", "last_round"),
        (sa.Boolean, False),
    ),
    **dict.fromkeys(("opened_at", "featured_at"), (sa.Double, 0)),
    **dict.fromkeys(("closes_at", "closed_at"), (sa.Double, None)),
    **dict.fromkeys(("pinned", "featured"), (sa.Text, None)),
    "utc_offset": (sa.Integer, None),
    "announcements": (sa.Integer, 0),
}
PARTS: dict[str, Columns] = {
    "visitors": {"since": (sa.Double, 0), "came_as": (JSON, None), "typed": (JSON, [])},
    "members": {
        "people": (JSON, []),
        "name": (JSON, None),
        "code": (sa.Text, ""),
        "wants": (sa.Text, None),
        "since": (sa.Double, 0),
        "removed": (sa.Boolean, False),
        "given_name": (JSON, None),
    },
    "tables": {
        **dict.fromkeys(("match_id", "game"), (sa.Text, "")),
        **dict.fromkeys(("members", "left", "vacated"), (JSON, [])),
        "winners": (JSON, None),
        "edition": (sa.Integer, 0),
    },
    "tournaments": {
        "game": (sa.Text, ""),
        **dict.fromkeys(("entrants", "dropped", "away", "byes"), (JSON, [])),
        "rounds": (sa.Integer, 0),
    },
    "fixtures": {
        "round": (sa.Integer, 0),
        "members": (JSON, []),
        "table": (sa.Text, None),
        "walkover": (sa.Integer, None),
    },
}
KEYS: dict[str, dict[str, Any]] = {
    **{part: {"number": sa.Integer} for part in PARTS},
    "visitors": {"person_id": sa.Text},
    "fixtures": {"tournament": sa.Integer, "number": sa.Integer},
}


def upgrade() -> None:
    days = op.create_table(
        "demo_days",
        sa.Column("number", sa.Integer, primary_key=True),
        *_columns(SETTINGS),
        sa.UniqueConstraint("code", name="demo_days_code"),
    )
    tables = {part: _create(part) for part in PARTS}
    for state in op.get_bind().scalars(sa.text("SELECT state FROM days ORDER BY number")).all():
        day = json.loads(state)
        op.bulk_insert(days, [_row(SETTINGS, day)])
        for part, items in _parts_of(day).items():
            keys = [{"day": day["code"], **{key: item[key] for key in KEYS[part]}} for item in items]
            op.bulk_insert(
                tables[part], [key | _row(PARTS[part], item) for key, item in zip(keys, items, strict=True)]
            )
    op.drop_table("days")


def _create(part: str) -> sa.Table:
    table = op.create_table(
        f"day_{part}",
        sa.Column("day", sa.Text, sa.ForeignKey("demo_days.code", ondelete="CASCADE"), primary_key=True),
        *(sa.Column(name, kind, primary_key=True) for name, kind in KEYS[part].items()),
        *_columns(PARTS[part]),
    )
    op.create_index(f"day_{part}_version", f"day_{part}", ["day", "version"])
    return table


def _columns(columns: Columns) -> list[sa.Column[Any]]:
    return [
        sa.Column(name, sa.Text, nullable=False)
        if kind == JSON
        else sa.Column(name, kind, nullable=default is None)
        for name, (kind, default) in (columns | {"version": (sa.Integer, 1)}).items()
    ]


def _row(columns: Columns, item: dict[str, Any]) -> dict[str, Any]:
    return {"version": 1} | {
        name: json.dumps(item.get(name, default)) if kind == JSON else item.get(name, default)
        for name, (kind, default) in columns.items()
    }


def _parts_of(day: dict[str, Any]) -> dict[str, list[dict[str, Any]]]:
    def numbered(items: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [item | {"number": number} for number, item in enumerate(items)]

    return {
        "visitors": [visitor | {"person_id": person} for person, visitor in day["visitors"].items()],
        "members": numbered(day["members"]),
        "tables": numbered([table | {"match_id": match} for match, table in day["tables"].items()]),
        "tournaments": numbered(day["tournaments"]),
        "fixtures": [
            fixture | {"tournament": number}
            for number, tournament in enumerate(day["tournaments"])
            for fixture in numbered(tournament["fixtures"])
        ],
    }
