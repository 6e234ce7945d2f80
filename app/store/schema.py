"""The tables as they are today. A change here needs a migration."""

import json
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    false,
)

metadata = MetaData()

# Times are seconds since 1970. JSON is kept as text, since JSONB would reorder its keys.


class Json(TypeDecorator[Any]):
    impl, cache_ok = Text, True

    def process_bind_param(self, value: Any, dialect: Dialect) -> str:
        return json.dumps(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        return json.loads(value or "null")


def _goes_with(column: str) -> ForeignKey:
    return ForeignKey(column, ondelete="CASCADE")


# A name is either typed, or made up by the server and known by its id. The other column is then empty.
people = Table(
    "people",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_id", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("role", Text, nullable=False, server_default=""),  # owner, organiser or empty
    Column("vouched", Boolean, nullable=False, server_default=false()),  # came by an owner's invitation
    Column("muted", Boolean, nullable=False, server_default=false()),
    Column("banned", Boolean, nullable=False, server_default=false()),
    # Only a member has these three. A demo day may call them something else for a while.
    Column("kept_name", Text),
    Column("reserved_name", Text),  # in a form that all its look-alikes share
    Column("key_hash", Text),
    Index("people_reserved_name", "reserved_name", unique=True),
    Index("people_key_hash", "key_hash", unique=True),
)

devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person_id", Text, ForeignKey("people.id"), nullable=False),
    Column("token_hash", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("label", Text, nullable=False, server_default=""),  # such as "iPhone"
    Column("notice", Text, nullable=False, server_default=""),  # the id of something that it must be told
    UniqueConstraint("token_hash", name="devices_token_hash"),
    Index("devices_person", "person_id"),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("terms", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("invite", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("rematch_of", Text),
    Column("hinted", Text, nullable=False),  # turn keys, with spaces between
    Column("alerted", Integer, nullable=False),  # the last step for which a turn alert went out
    Column("rated", Boolean, nullable=False, server_default=false()),
    Column(
        "void", Boolean, nullable=False, server_default=false()
    ),  # an owner has ruled that it does not count
    # These five follow the newest step, in its transaction, so that matches can be looked up by them.
    Column("status", Text, nullable=False),
    Column("code", Text),
    Column("wake_at", Double),
    Column("computers", Integer, nullable=False),
    Column("closed_because", Text),  # if it closed before play
    Index("matches_status", "status"),
    UniqueConstraint("invite", name="matches_invite"),
    UniqueConstraint("code", name="matches_code"),
    Index("matches_listed", "listed", "status", "created_at"),
    Index("matches_wake_at", "wake_at"),
    Index("matches_rematch_of", "rematch_of"),
)

seats = Table(
    "seats",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("person_id", Text, ForeignKey("people.id"), primary_key=True),
    Column("over", Boolean, nullable=False, server_default=false()),  # so that a long past slows no list
    Index("seats_person", "person_id", "over"),
)

# The primary key is the lock between writers: of two that append the same seq, one fails.
steps = Table(
    "steps",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("seat", Integer),
    Column("action_id", Text),
    Column("action", Text, nullable=False),
    Column("dice", Text, nullable=False),
    Column("events", Text, nullable=False),
    Column("format", Integer, nullable=False),
    Column("rules", Integer, nullable=False),
    Column("state", LargeBinary, nullable=False),
    Column("at", Double, nullable=False),
    Column("packed", LargeBinary),  # see app/matches/storage/packing.py
    UniqueConstraint("match_id", "seat", "action_id", name="steps_action_id"),
)

# Worked out from the steps, so any row can be deleted.
battle_reports = Table(
    "battle_reports",
    metadata,
    Column("match_id", Text, _goes_with("matches.id"), primary_key=True),
    Column("part", Text, primary_key=True),  # the report, or one seat's advice
    Column("edition", Text, nullable=False),  # of the code that wrote it
    Column("progress", Double, nullable=False),
    Column("claimed_until", Double, nullable=False),  # by the worker that is writing it
    Column("body", Text),
)

# What a row holds never changes. Its id is a digest of its author and all that it holds.
scenarios = Table(
    "scenarios",
    metadata,
    Column("id", Text, primary_key=True),
    Column("author_id", Text, _goes_with("people.id"), nullable=False),
    Column("game", Text, nullable=False),
    Column("body", Json, nullable=False),  # as in its file
    Column("saved", Boolean, nullable=False),  # to the club's shelf, and not only played
    Column("created_at", Double, nullable=False),
    Index("scenarios_author", "author_id"),
    Index("scenarios_saved", "saved", "created_at"),
)

remarks = Table(
    "remarks",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("match_id", Text, ForeignKey("matches.id"), nullable=False),
    Column("person_id", Text, ForeignKey("people.id"), nullable=False),
    Column("seat", Integer),
    Column("name", Text, nullable=False),
    Column("name_id", Text, nullable=False),
    Column("text", Text, nullable=False),  # empty for a ready-made phrase
    Column("phrase", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("sent_id", Text),  # made by the sender, so that a repeat can be told
    Index("remarks_match", "match_id", "id"),
    Index("remarks_sent_id", "match_id", "person_id", "sent_id", unique=True),
)

# One for each seat of a finished game, written by its last commit. Lessons have none.
results = Table(
    "results",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("person_id", Text, ForeignKey("people.id")),
    Column("computer", Text),  # its level, if no person held the seat
    Column("result", Text),  # won, drawn or lost. Null, as is the place, if the game had no result
    Column("place", Integer),
    Column("score", Integer),
    Column("cause", Text, nullable=False),
    Column("ended_at", Double, nullable=False),
    Index("results_person", "person_id", "ended_at"),
    Index("results_ended_at", "ended_at"),
)

# Sums of `results`, changed in the same transactions. A person's row against themselves is their total.
tallies = Table(
    "tallies",
    metadata,
    Column("person_id", Text, _goes_with("people.id"), primary_key=True),
    Column("opponent_id", Text, _goes_with("people.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("won", Integer, nullable=False),
    Column("drawn", Integer, nullable=False),
    Column("lost", Integer, nullable=False),
)

# Each player's rating after each rated game. These, and `ladders`, can be worked out again from `results`.
ratings = Table(
    "ratings",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("person_id", Text, _goes_with("people.id"), primary_key=True),
    Column("game", Text, nullable=False),
    Column("ended_at", Double, nullable=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("change", Integer, nullable=False),
    Index("ratings_person", "person_id", "game", "games"),
    Index("ratings_game", "game", "ended_at"),
)

ladders = Table(
    "ladders",
    metadata,
    Column("game", Text, primary_key=True),
    Column("person_id", Text, _goes_with("people.id"), primary_key=True),
    Column("rating", Integer, nullable=False),
    Column("games", Integer, nullable=False),
)

# Written with any change to a rated result, and removed with the ratings that take it in.
recounts = Table(
    "recounts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("game", Text, nullable=False),
    Column("since", Double, nullable=False),
)

leagues = Table(
    "leagues",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("both_ways", Boolean, nullable=False),  # a fixture is two games, with sides swapped
    Column("organiser_id", Text, nullable=False),
    Column("scenario", Json, nullable=False, server_default="null"),
    Column("closes_at", Double, nullable=False),
)

league_entries = Table(
    "league_entries",
    metadata,
    Column("league_id", Text, _goes_with("leagues.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("person_id", Text, _goes_with("people.id"), nullable=False),
    Column("withdrawn", Boolean, nullable=False),
    UniqueConstraint("league_id", "person_id", name="league_entries_person"),
)

# A league's game is known by the entry numbers of its first and second seats.
league_corrections = Table(
    "league_corrections",
    metadata,
    Column("league_id", Text, _goes_with("leagues.id"), primary_key=True),
    Column("first", Integer, primary_key=True),
    Column("second", Integer, primary_key=True),
    Column("winners", Json, nullable=False),  # seats
    Column("note", Text, nullable=False),
    Column("at", Double, nullable=False),
)

# A table that was opened for one member, or for the whole club. It repeats its terms, for looking up.
challenges = Table(
    "challenges",
    metadata,
    Column("match_id", Text, _goes_with("matches.id"), primary_key=True),
    Column("from_seat", Integer, nullable=False),
    Column("to_id", Text),
    Column("until", Double, nullable=False),
    Column("league_id", Text),
    Column("first", Integer),
    Column("second", Integer),
    Index("challenges_until", "until"),
    Index("challenges_league", "league_id"),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("device_id", Text, ForeignKey("devices.id"), primary_key=True),
    Column("endpoint", Text, nullable=False),
    Column("subscription", Text, nullable=False),
    Column("language", Text, nullable=False),
)

# Links that work once, and only for a while.
links = Table(
    "links",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("purpose", Text, nullable=False),
    Column("person_id", Text, _goes_with("people.id")),
    Column("expires_at", Double, nullable=False),
)

blocks = Table(
    "blocks",
    metadata,
    Column("person_id", Text, _goes_with("people.id"), primary_key=True),
    Column("blocked_id", Text, _goes_with("people.id"), primary_key=True),
)

reports = Table(
    "reports",
    metadata,
    Column("remark_id", Integer, _goes_with("remarks.id"), primary_key=True),
    Column("at", Double, nullable=False),
)

# The rate limits that every worker shares: a bucket for each, which use fills and time drains.
buckets = Table(
    "buckets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("empty_at", Double, nullable=False),
)

notes = Table(
    "notes",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

demo_days = Table(
    "demo_days",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("version", Integer, nullable=False),  # goes up with each change to any of its rows
    *(
        Column(name, Text, nullable=False)
        for name in ("code", "name", "helper_invite", "host_link_hash", "address", "announcement")
    ),
    *(Column(name, Json, nullable=False) for name in ("games", "hosts", "helpers", "dismissed")),
    *(
        Column(name, Boolean, nullable=False)
        for name in ("short", "whole_server", "reached", "locked", "paused", "free_text", "last_round")
    ),
    Column("opened_at", Double, nullable=False),
    Column("closes_at", Double),
    Column("closed_at", Double),
    Column("utc_offset", Integer),
    Column("announcements", Integer, nullable=False),
    Column("pinned", Text),
    Column("featured", Text),
    Column("featured_at", Double, nullable=False),
    Column("scenarios", Json, nullable=False, server_default="{}"),
    UniqueConstraint("code", name="demo_days_code"),
)


def _part_of_a_day(name: str, *columns: Column[Any]) -> Table:
    day = Column("day", Text, _goes_with("demo_days.code"), primary_key=True)
    version = Column("version", Integer, nullable=False)
    return Table(name, metadata, day, version, *columns, Index(f"{name}_version", "day", "version"))


day_visitors = _part_of_a_day(
    "day_visitors",
    Column("person_id", Text, primary_key=True),
    Column("since", Double, nullable=False),
    Column("came_as", Json, nullable=False),
    Column("typed", Json, nullable=False),
)

day_members = _part_of_a_day(
    "day_members",
    Column("number", Integer, primary_key=True),
    Column("people", Json, nullable=False),
    Column("name", Json, nullable=False),
    Column("code", Text, nullable=False),
    Column("wants", Text),
    Column("since", Double, nullable=False),
    Column("removed", Boolean, nullable=False),
    Column("given_name", Json, nullable=False),
)

day_tables = _part_of_a_day(
    "day_tables",
    Column("number", Integer, primary_key=True),
    Column("match_id", Text, nullable=False),
    Column("game", Text, nullable=False),
    *(Column(name, Json, nullable=False) for name in ("members", "left", "vacated", "winners")),
    Column("edition", Integer, nullable=False),
)

day_tournaments = _part_of_a_day(
    "day_tournaments",
    Column("number", Integer, primary_key=True),
    Column("game", Text, nullable=False),
    *(Column(name, Json, nullable=False) for name in ("entrants", "dropped", "away", "byes")),
    Column("rounds", Integer, nullable=False),
)

day_fixtures = _part_of_a_day(
    "day_fixtures",
    Column("tournament", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("round", Integer, nullable=False),
    Column("members", Json, nullable=False),
    Column("table", Text),
    Column("walkover", Integer),
)
