"""Events that were stored in format 1."""

from typing import Any

from games.aussie_chess.rules.animals import SPECIES

# An animal's event had a fact called "kind", which hides the event's own. Its rule tells which it was.
_KIND_BY_RULE = {
    "AC-6": "step",
    "AC-8": "jump",
    "AC-9": "capture",
    "AC-12": "siege",
    "AC-13": "kick",
    "AC-15": "fade",
    "AC-16": "free-kick",
    "AC-17": "kick-back",
}
_RENAMED = {"kind": "animal", "from": "start", "friend": "friend_at"}


def upgraded_event(fields: dict[str, Any]) -> dict[str, Any]:
    if fields["kind"] == "arrange":
        others = {name: value for name, value in fields.items() if name not in SPECIES}
        return others | {"animals": {kind: fields[kind] for kind in SPECIES}}
    if "piece" not in fields:
        return fields
    event = {_RENAMED.get(name, name): value for name, value in fields.items()}
    event["kind"] = _KIND_BY_RULE[event["rule"]]
    if event["kind"] == "capture":
        (event["level"],) = event.pop("levels")
    elif event["kind"] == "siege":
        event["level"], event["friend_level"] = event.pop("levels")
    return event
