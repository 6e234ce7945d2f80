"""Which version of the tables a database holds, and moving it to a later one."""

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from app.paths import MIGRATIONS

_IN_EVERY_REVISION = {"matches", "seats", "steps"}


class UnknownRevision(Exception):
    """Its message says who wrote the database."""


def current(connection: Connection) -> str | None:
    """None for a database that has never been migrated."""
    heads = MigrationContext.configure(connection).get_current_heads()
    if not heads:
        return None
    if not _IN_EVERY_REVISION.issubset(inspect(connection).get_table_names()):
        raise UnknownRevision("it belongs to another program, and Trestle needs a database of its own")
    if heads[0] not in {script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()}:
        raise UnknownRevision("it was written by a newer Trestle")
    return heads[0]


def upgrade(connection: Connection, revision: str) -> None:
    current(connection)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
