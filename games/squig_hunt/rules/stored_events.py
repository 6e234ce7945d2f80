"""Events stored in format 1, which called whoever took part `piece` and `target`."""

from typing import Any

_BY_A_SQUIG = {"piece": "squig", "target": "goblin"}
_NEW_NAMES = {
    "move": {"piece": "goblin"},
    "net": {"piece": "goblin", "target": "squig"},
    "attack": {"piece": "goblin", "target": "rival"},
    "bank": {"piece": "goblin", "target": "squig"},
    "struggle": _BY_A_SQUIG,
    "react": _BY_A_SQUIG,
    "bounce": _BY_A_SQUIG,
    "bite": _BY_A_SQUIG | {"freed": "carrying"},
}


def upgraded_event(fields: dict[str, Any]) -> dict[str, Any]:
    new_names = _NEW_NAMES.get(fields["kind"], {})
    return {new_names.get(name, name): value for name, value in fields.items()}
