"""Events stored in format 1, which held a side and a roll-off's prize as English."""

from typing import Any

_IDS = {
    "side": {"big rabbits": "big", "small bunnies": "small"},
    "prize": {"chooses a side": "choice-of-side", "starts": "first-turn"},
}


def upgraded_event(fields: dict[str, Any]) -> dict[str, Any]:
    return fields | {name: ids[fields[name]] for name, ids in _IDS.items() if name in fields}
