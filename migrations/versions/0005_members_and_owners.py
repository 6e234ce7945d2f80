"""Members, owners, one-use links, moderation and shared limits."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for column in (
        sa.Column("role", sa.Text, nullable=False, server_default=""),
        sa.Column("vouched", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("muted", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("banned", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("kept_name", sa.Text),
        sa.Column("reserved_name", sa.Text),
        sa.Column("key_hash", sa.Text),
    ):
        op.add_column("people", column)
    op.create_index("people_reserved_name", "people", ["reserved_name"], unique=True)
    op.create_index("people_key_hash", "people", ["key_hash"], unique=True)
    op.add_column("devices", sa.Column("label", sa.Text, nullable=False, server_default=""))
    op.add_column("devices", sa.Column("notice", sa.Text, nullable=False, server_default=""))
    op.create_table(
        "links",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("purpose", sa.Text, nullable=False),
        sa.Column("person_id", sa.Text, _person()),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "blocks",
        sa.Column("person_id", sa.Text, _person(), primary_key=True),
        sa.Column("blocked_id", sa.Text, _person(), primary_key=True),
    )
    op.create_table(
        "reports",
        sa.Column("remark_id", sa.Integer, sa.ForeignKey("remarks.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "buckets",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("empty_at", sa.Double, nullable=False),
    )


def _person() -> sa.ForeignKey:
    return sa.ForeignKey("people.id", ondelete="CASCADE")
