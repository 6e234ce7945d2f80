"""Each game keeps its rules in `rulebook.md`, beside its code."""

from importlib.resources import files

from games.kit.ruleset import Game


def rulebook(game: Game) -> str:
    """The game's own rules in Markdown, then those that it shares with others."""
    parts = [files(type(game).__module__) / "rulebook.md"]
    parts += [files("games.kit") / "measuring.md"] if game.about.unit else []
    parts.append(files("games.kit") / "rulebook.md")
    return "\n".join(part.read_text(encoding="utf-8") for part in parts)
