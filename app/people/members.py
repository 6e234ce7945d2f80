"""A member's name is reserved, and their key signs in any device. Only its hash is kept."""

from collections.abc import Collection

from app.people.codes import new_code, tidy_code
from app.people.limits import Limit, Limits
from app.people.names import Name, name_from_english
from app.people.person import Person, hashed, person_with, set_name
from app.people.typed_text import skeleton
from app.refusals import NotNow, Unidentified
from app.store.database import Conflict, Database
from app.store.queries import people as stored
from games.kit.text import msg

KEY_GROUPS = 5  # of four letters each: about 80 bits
WRONG_KEYS = Limit("keys", 10, 60, msg("Too many wrong keys. Wait a minute, and try again."))
_TAKEN = msg("A member has kept that name. Choose another.")


async def keep_name(database: Database, person: Person, name: Name) -> str:
    """Gives the new member's key."""
    key = _new_key()
    try:
        joined = await stored.make_member(database, person.id, key_hash=_hash_of(key), **_reservation(name))
    except Conflict:
        raise NotNow(_TAKEN) from None
    if not joined:
        raise NotNow(msg("Your name is kept already. If you did not save your key, replace it."))
    return key


async def check_free(database: Database, person: Person | None, name: Name) -> None:
    holder = await person_with(database, reserved_name=skeleton(str(name)))
    if holder and not (person and person.id == holder.id):
        raise NotNow(_TAKEN)


async def move_reservation(database: Database, member: Person, name: Name) -> None:
    try:
        await stored.change(database, member.id, **_reservation(name))
    except Conflict:
        raise NotNow(_TAKEN) from None


async def give_back_names(database: Database, person_ids: Collection[str]) -> None:
    """To the members among them, after a demo day."""
    for row in await stored.members_among(database, person_ids):
        await set_name(database, row["id"], name_from_english(row["kept_name"]))


async def replace_key(database: Database, person: Person) -> str:
    if not person.member:
        raise NotNow(msg("Only someone whose name is kept has a key."))
    key = _new_key()
    await stored.change(database, person.id, key_hash=_hash_of(key))
    return key


async def member_with_key(database: Database, limits: Limits, address: str, typed: str) -> Person:
    member = await person_with(database, key_hash=_hash_of(typed))
    await limits.guess(WRONG_KEYS, address, right=member is not None)
    if member is None:
        raise Unidentified(
            msg("That is nobody's key. A key has twenty letters, and an old one stops working.")
        )
    return member


def _new_key() -> str:
    return "-".join(new_code() for _ in range(KEY_GROUPS))


def _hash_of(key: str) -> str:
    return hashed(tidy_code(key))


def _reservation(name: Name) -> dict[str, str]:
    return {"kept_name": str(name), "reserved_name": skeleton(str(name))}
