"""Inserting a row that may be there already, which SQLite and PostgreSQL each have their own class for."""

from sqlalchemy import Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

Insert = postgresql.Insert | sqlite.Insert


def inserting(table: Table, connection: AsyncConnection) -> Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def upsert(table: Table, connection: AsyncConnection) -> Insert:
    """Replaces the row that has the same primary key."""
    adding = inserting(table, connection)
    others = {column.name: adding.excluded[column.name] for column in table.c if not column.primary_key}
    return adding.on_conflict_do_update(index_elements=list(table.primary_key), set_=others)
