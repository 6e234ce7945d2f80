"""A remark may carry an id from its sender, so that sending it again is harmless."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("remarks", sa.Column("sent_id", sa.Text))
    op.create_index("remarks_sent_id", "remarks", ["match_id", "guest_id", "sent_id"], unique=True)
