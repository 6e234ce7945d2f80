"""A step's row says only what is new since the step before, which takes about a fifth of the room.

`packed` holds its action, dice, events, table and position, a line of JSON each, compressed with the step
before as the dictionary. It never changes. The sitters can, as names are replaced, so they are in `state`,
which is empty while they stay the same. A row with no `packed` has everything in its other columns.
"""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from zstandard import DICT_TYPE_RAWCONTENT, ZstdCompressionDict, ZstdCompressor, ZstdDecompressor, ZstdError

RUN = 64  # a step whose number is a multiple of this stands alone, so no read goes further back
DAMAGE = (KeyError, ValueError, zlib.error, ZstdError)  # what reading a row may raise


class Contents(NamedTuple):
    """Each is JSON. The table is without its sitters."""

    action: bytes
    dice: bytes
    events: bytes
    table: bytes
    position: bytes
    sitters: bytes


def run_start(seq: int) -> int:
    return max(0, seq - seq % RUN)


def packed_columns(seq: int, contents: Contents, before: Contents | None) -> dict[str, Any]:
    """`before` is the step before, exactly as it is stored, if that is known."""
    before = before if seq % RUN else None
    packer = ZstdCompressor(level=6, dict_data=_dictionary(before), write_checksum=True)
    same_sitters = before is not None and before.sitters == contents.sitters
    return {
        "action": "",
        "dice": "",
        "events": "",
        "state": b"" if same_sitters else zlib.compress(b'{"table":{"sitters":%b}}' % contents.sitters),
        "packed": packer.compress(_lines(contents)),
    }


def unpacked(
    rows: Iterable[Mapping[Any, Any]], *, with_states: bool = True
) -> Iterator[tuple[Mapping[Any, Any], Contents]]:
    """The rows must be in order, from the start of a run."""
    before, sitters = None, b""
    for row in rows:
        if row["packed"] is None:
            before = None
            yield row, _from_columns(row, with_states)
            continue
        if row["state"]:
            sitters = to_json(from_json(zlib.decompress(row["state"]))["table"]["sitters"])
        lines = ZstdDecompressor(dict_data=_dictionary(before)).decompress(row["packed"])
        action, dice, events, table, position = lines.split(b"\n")
        before = Contents(action, dice, events, table, position, sitters)
        yield row, before


def _from_columns(row: Mapping[Any, Any], with_state: bool) -> Contents:
    action, dice, events = (row[column].encode() for column in ("action", "dice", "events"))
    if not with_state:
        return Contents(action, dice, events, b"", b"", b"")
    state = from_json(zlib.decompress(row["state"]))
    sitters = state["table"].pop("sitters")
    return Contents(action, dice, events, *map(to_json, (state["table"], state["position"], sitters)))


def _lines(contents: Contents) -> bytes:
    return b"\n".join(contents[:-1])


def _dictionary(before: Contents | None) -> ZstdCompressionDict | None:
    return ZstdCompressionDict(_lines(before), DICT_TYPE_RAWCONTENT) if before else None
