"""Scenarios, and those that leagues and demo days are played with."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "scenarios",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("author_id", sa.Text, sa.ForeignKey("people.id", ondelete="CASCADE"), nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("saved", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_index("scenarios_author", "scenarios", ["author_id"])
    op.create_index("scenarios_saved", "scenarios", ["saved", "created_at"])
    op.add_column("leagues", sa.Column("scenario", sa.Text, nullable=False, server_default="null"))
    op.add_column("demo_days", sa.Column("scenarios", sa.Text, nullable=False, server_default="{}"))
