"""A game's actions, options and events travel beside the table's own, so it may not use their names."""

from typing import Any

from pydantic import TypeAdapter

from games.kit.ruleset import Game

ACTIONS = {"resign", "propose", "answer", "undo", "resume", "return", "claim", "close"}
OPTIONS = {"hints", "listed", "rated", "pace", "seconds", "days", "minutes"}
EVENTS = {"resign", "table"}
IDS = {"any"}  # what a demo day's queue calls no game in particular


def check_names_are_free(game: Game) -> None:
    clashes = {
        "game": IDS & {game.about.id},
        "action": ACTIONS & _tags(game.actions, "type"),
        "option": OPTIONS & game.options.json_schema()["properties"].keys(),
        "event": EVENTS & _tags(game.events, "kind"),
    }
    for sort, names in clashes.items():
        if names:
            raise TypeError(
                f"{game.about.id}: the {sort} name {min(names)!r} is the table's. Choose another."
            )


def _tags(shape: TypeAdapter[Any], field: str) -> set[str]:
    """The values that tell a union's members apart, or that a lone model allows."""
    schema = shape.json_schema()
    if "discriminator" in schema:
        return set(schema["discriminator"]["mapping"])
    members = [one["$ref"].rpartition("/")[2] for one in schema.get("anyOf", ())]
    models = [schema["$defs"][name] for name in members] or [schema]
    tags = [model["properties"].get(field, {}) for model in models]
    if not all("enum" in tag or "const" in tag for tag in tags):
        raise TypeError(f"the field {field!r} of each action or event must be a Literal")
    return {name for tag in tags for name in tag.get("enum") or [tag["const"]]}
