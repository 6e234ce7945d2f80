"""Reading the events that were stored in format 1."""

from typing import Any

# For each kind, what its fields are called now.
_RENAMED = {
    "bought": {"who": "figures"},
    "march": {"who": "figures"},
    "haul": {"who": "figures"},
    "misfire": {"piece": "cannon"},
    "fire": {"piece": "cannon", "target": "blown_up"},
    "melee": {"piece": "first_charger", "ours": "chargers_worth", "theirs": "defenders_worth"},
    "losses": {
        "piece": "escort",
        "ours": "chargers_fallen",
        "theirs": "defenders_fallen",
        "taken": "prisoners",
    },
    "gun-taken": {"piece": "cannon"},
    "caught": {"piece": "escort", "who": "figures"},
    "captured": {"piece": "escort", "who": "figures"},
    "freed": {"who": "figures"},
    "rearmed": {"who": "figures"},
    "seized": {"piece": "queen"},
    "imprisoned": {"piece": "queen"},
    "rescued": {"piece": "queen"},
    "take": {"piece": "carrier", "target": "food"},
    "feed": {"piece": "carrier", "target": "queen", "who": "revived"},
    "digested": {"piece": "queen"},
}
_PRIZES = {"arranges the field": "arranging", "goes first": "first-turn"}


def upgraded_event(fields: dict[str, Any]) -> dict[str, Any]:
    renamed = _RENAMED.get(fields["kind"], {})
    upgraded = {renamed.get(name, name): value for name, value in fields.items()}
    if fields["kind"] == "roll-off":
        upgraded["prize"] = _PRIZES[fields["prize"]]
    return upgraded
