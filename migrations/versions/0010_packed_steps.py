"""Steps that are packed against the one before. Those already stored stay as they are."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("steps", sa.Column("packed", sa.LargeBinary))
