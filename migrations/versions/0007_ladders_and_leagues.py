"""Tallies, ratings, challenges and leagues."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

TALLY_EVERYTHING = """
    INSERT INTO tallies (person_id, opponent_id, game, won, drawn, lost)
    SELECT own.person_id, other.person_id, game,
        count(*) FILTER (WHERE own.place < other.place OR own.seat = other.seat AND own.result = 'won'),
        count(*) FILTER (WHERE own.place = other.place AND (own.seat <> other.seat OR own.result = 'drawn')),
        count(*) FILTER (WHERE own.place > other.place OR own.seat = other.seat AND own.result = 'lost')
    FROM matches JOIN results own ON own.match_id = id JOIN results other ON other.match_id = id
    WHERE own.result IS NOT NULL AND own.person_id IS NOT NULL AND other.person_id IS NOT NULL
        AND NOT EXISTS (SELECT 1 FROM results WHERE match_id = id AND (
            person_id = own.person_id AND seat <> own.seat
            OR person_id = other.person_id AND seat <> other.seat))
    GROUP BY 1, 2, 3
"""


def upgrade() -> None:
    for table, name in (("matches", "rated"), ("matches", "void"), ("seats", "over")):
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("matches", sa.Column("closed_because", sa.Text))
    op.execute(
        """UPDATE seats SET "over" = true WHERE match_id IN (SELECT id FROM matches WHERE status = 'over')"""
    )
    op.drop_index("seats_person", "seats")
    _add_ladders()
    _add_leagues()
    for name, table, columns in (
        ("seats_person", "seats", ["person_id", "over"]),
        ("matches_status", "matches", ["status"]),
        ("results_ended_at", "results", ["ended_at"]),
        ("ratings_person", "ratings", ["person_id", "game", "games"]),
        ("ratings_game", "ratings", ["game", "ended_at"]),
        ("challenges_until", "challenges", ["until"]),
        ("challenges_league", "challenges", ["league_id"]),
    ):
        op.create_index(name, table, columns)
    op.execute(TALLY_EVERYTHING)


def _add_ladders() -> None:
    op.create_table(
        "tallies",
        _key("person_id", "people.id"),
        _key("opponent_id", "people.id"),
        _key("game"),
        *_required(sa.Integer, "won", "drawn", "lost"),
    )
    op.create_table(
        "ratings",
        _key("match_id"),
        _key("person_id", "people.id"),
        *_required(sa.Text, "game"),
        *_required(sa.Double, "ended_at", "mu", "sigma"),
        *_required(sa.Integer, "games", "rating", "change"),
    )
    op.create_table(
        "ladders", _key("game"), _key("person_id", "people.id"), *_required(sa.Integer, "rating", "games")
    )
    op.create_table(
        "recounts",
        sa.Column("id", sa.Integer, primary_key=True),
        *_required(sa.Text, "game"),
        *_required(sa.Double, "since"),
    )


def _add_leagues() -> None:
    op.create_table(
        "leagues",
        _key("id"),
        *_required(sa.Text, "name", "game", "organiser_id"),
        *_required(sa.Boolean, "both_ways"),
        *_required(sa.Double, "closes_at"),
    )
    op.create_table(
        "league_entries",
        _key("league_id", "leagues.id"),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("person_id", sa.Text, sa.ForeignKey("people.id", ondelete="CASCADE"), nullable=False),
        *_required(sa.Boolean, "withdrawn"),
        sa.UniqueConstraint("league_id", "person_id", name="league_entries_person"),
    )
    op.create_table(
        "league_corrections",
        _key("league_id", "leagues.id"),
        sa.Column("first", sa.Integer, primary_key=True),
        sa.Column("second", sa.Integer, primary_key=True),
        *_required(sa.Text, "winners", "note"),
        *_required(sa.Double, "at"),
    )
    op.create_table(
        "challenges",
        _key("match_id", "matches.id"),
        *_required(sa.Integer, "from_seat"),
        *_required(sa.Double, "until"),
        sa.Column("to_id", sa.Text),
        sa.Column("league_id", sa.Text),
        sa.Column("first", sa.Integer),
        sa.Column("second", sa.Integer),
    )


def _key(name: str, goes_with: str = "") -> sa.Column[str]:
    parents = [sa.ForeignKey(goes_with, ondelete="CASCADE")] if goes_with else []
    return sa.Column(name, sa.Text, *parents, primary_key=True)


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]
