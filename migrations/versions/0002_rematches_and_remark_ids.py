"""A rematch names the match that it follows, and a remark may carry an id from its sender."""

import hashlib

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("remarks", sa.Column("sent_id", sa.Text))
    op.create_index("remarks_sent_id", "remarks", ["match_id", "guest_id", "sent_id"], unique=True)

    op.add_column("matches", sa.Column("rematch_of", sa.Text))
    op.create_index("matches_rematch_of", "matches", ["rematch_of"])
    connection = op.get_bind()
    match_ids = set(connection.scalars(sa.text("SELECT id FROM matches")))
    for match_id in match_ids:
        # Until now, only its id tied a rematch to its match.
        rematch = hashlib.sha256(f"rematch:{match_id}".encode()).hexdigest()[:16]
        if rematch in match_ids:
            connection.execute(
                sa.text("UPDATE matches SET rematch_of = :match WHERE id = :rematch"),
                {"match": match_id, "rematch": rematch},
            )
