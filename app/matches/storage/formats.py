"""Reading steps that were stored in an earlier format, which each row's `format` column names."""

from typing import Any

from app.people.names import PLAYER, Name, name_from_english, role_from_english
from games.kit.ruleset import Game

FORMAT = 2

# Format 1 stored a sentence for each ending. The game's own are kept, as plain text.
_CAUSES = {
    "The other side resigned.": "resignation",
    "Everyone else resigned.": "resignation",
    "The other side ran out of time three turns running.": "forfeit",
    "The players agreed to a draw.": "agreed-draw",
    "The players agreed to stop and score.": "agreed-score",
    "The game was abandoned, so it has no result.": "abandoned",
    "The table was closed before play started.": "closed",
    "The event closed, so the game was scored as it stood.": "day-closed-scored",
    "The event closed before the game had begun.": "day-closed-early",
}


def upgraded_table(table: dict[str, Any], stored_format: int) -> dict[str, Any]:
    if stored_format > 1:
        return table
    table = table | {"sitters": [sitter and _upgraded_sitter(sitter) for sitter in table["sitters"]]}
    table.pop("declined", None)  # it did not say who had asked
    if proposal := table.get("proposal"):
        table["proposal"] = proposal | {"id": 0}
    if outcome := dict(table.get("outcome") or {}):
        reason = outcome.pop("reason")
        table["outcome"] = outcome | {"cause": _CAUSES.get(reason, "played-out")}
        table["stored_reason"] = "" if reason in _CAUSES else reason
    return table


def upgraded_event(game: Game, event: dict[str, Any], stored_format: int) -> dict[str, Any]:
    if stored_format > 1:
        return event
    facts = event.pop("facts", {})
    if event["kind"] == "table":
        return event | {"what": facts["said"], "proposed": facts["wish"] or None}
    return event if event["kind"] == "resign" else game.upgraded_event(event | facts)


def name_as_stored(name: Name, stored_format: int) -> object:
    return name.as_json() if stored_format > 1 else str(name)


def _upgraded_sitter(sitter: dict[str, Any]) -> dict[str, Any]:
    fields = {"person" if key == "guest" else key: value for key, value in sitter.items()}
    role = role_from_english(sitter["name"])
    # A person could type "Computer", and a shared device's later seats were each "Player" with a number.
    is_role = role and ("guest" not in sitter or role.id.startswith(f"{PLAYER.id}-"))
    name = role if role and is_role else name_from_english(sitter["name"])
    return fields | {"name": name.as_json()}
