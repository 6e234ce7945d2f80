"""Telling a whole backup from a damaged one. A backup is a SQLite file followed by its SHA-256."""

import hashlib
import json
import os
import sqlite3
import struct
import zlib
from contextlib import closing
from pathlib import Path

# In SQLite's header, where cutting the file cannot remove it. Format 1's backups have 0 there.
HAS_CHECKSUM = int.from_bytes(b"Trsl")
_HEADER = struct.Struct(">16sH10xI36xI28x")  # SQLite's name, page size, page count and application id
_CHECKSUM_BYTES = hashlib.sha256().digest_size
_JSON_COLUMNS = {
    "steps": ("action", "dice", "events"),
    "matches": ("terms",),
    "days": ("state",),
    "subscriptions": ("subscription",),
}
_STORED_AS = {"TEXT": str, "INTEGER": int, "BOOLEAN": int, "DOUBLE": float, "BLOB": bytes}


class Damaged(Exception):
    """Its message says what is wrong with the file."""


def add_checksum(file: Path) -> None:
    with closing(sqlite3.connect(file)) as connection:
        # Closing would also move the write-ahead log into the file, but says nothing if it cannot.
        connection.execute("PRAGMA journal_mode = DELETE")
        connection.execute(f"PRAGMA application_id = {HAS_CHECKSUM}")
    with file.open("r+b") as opened:
        opened.write(hashlib.file_digest(opened, "sha256").digest())
        opened.flush()
        os.fsync(opened.fileno())


def check_and_unwrap(copy: Path) -> None:
    """Leaves this copy of a backup as a plain SQLite file, or raises Damaged."""
    with copy.open("r+b") as opened:
        name, page_size, pages, application = _HEADER.unpack(opened.read(_HEADER.size).ljust(_HEADER.size))
        if name != b"SQLite format 3\0":
            raise Damaged("it does not begin as a backup does")
        length = page_size * pages
        expected = length + (_CHECKSUM_BYTES if application else 0)
        if (found := copy.stat().st_size) != expected:
            raise Damaged(f"it has {found:,} bytes, and should have {expected:,}")
        if application:
            opened.seek(length)
            checksum = opened.read()
            opened.truncate(length)
            opened.seek(0)
            if hashlib.file_digest(opened, "sha256").digest() != checksum:
                raise Damaged("it does not match its checksum")
            return
    try:
        with closing(sqlite3.connect(copy)) as connection:
            _check_contents(connection)
    except (sqlite3.Error, zlib.error, ValueError, LookupError) as error:
        raise Damaged("part of it cannot be read") from error


def _check_contents(connection: sqlite3.Connection) -> None:
    """All that can be known without a checksum. A changed letter in a name or a remark cannot."""
    connection.row_factory = sqlite3.Row
    if connection.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
        raise Damaged("it fails SQLite's integrity check")
    if connection.execute("PRAGMA foreign_key_check").fetchone():
        raise Damaged("it refers to rows that it does not hold")
    for (table,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        _check_rows(connection, table)
    with_a_gap = """SELECT id FROM matches LEFT JOIN steps ON match_id = id GROUP BY id
        HAVING min(seq) IS NOT 0 OR max(seq) + 1 <> count(seq)"""
    if connection.execute(with_a_gap).fetchone():
        raise Damaged("a match in it has lost a step")


def _check_rows(connection: sqlite3.Connection, table: str) -> None:
    columns = connection.execute("SELECT name, type FROM pragma_table_info(?)", [table]).fetchall()
    for row in connection.execute(f'SELECT * FROM "{table}"'):
        for column, declared in columns:
            if row[column] is not None and not isinstance(row[column], _STORED_AS.get(declared, object)):
                raise Damaged("it holds a value of the wrong kind")
        if dict(row).get("packed"):
            continue  # a plain copy of a newer database, whose steps have checksums of their own
        for column in _JSON_COLUMNS.get(table, ()):
            json.loads(row[column])
        if table == "steps":
            json.loads(zlib.decompress(row["state"]))
