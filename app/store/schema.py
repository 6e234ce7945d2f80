"""The tables as they are today. A change here needs a migration."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

metadata = MetaData()

# Times are seconds since 1970. JSON is kept as text, since JSONB would reorder its keys.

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
    # These four follow the newest step, in its transaction, so that matches can be looked up by them.
    Column("status", Text, nullable=False),
    Column("code", Text),
    Column("wake_at", Double),
    Column("computers", Integer, nullable=False),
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
    Index("seats_person", "person_id"),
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
    UniqueConstraint("match_id", "seat", "action_id", name="steps_action_id"),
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
    Column("person_id", Text, ForeignKey("people.id", ondelete="CASCADE")),
    Column("expires_at", Double, nullable=False),
)

blocks = Table(
    "blocks",
    metadata,
    Column("person_id", Text, ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
    Column("blocked_id", Text, ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
)

reports = Table(
    "reports",
    metadata,
    Column("remark_id", Integer, ForeignKey("remarks.id", ondelete="CASCADE"), primary_key=True),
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

days = Table(
    "days",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("code", Text, nullable=False),
    Column("state", Text, nullable=False),
    UniqueConstraint("code", name="days_code"),
)
