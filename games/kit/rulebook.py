"""Each game keeps its rules in `rulebook.md`, beside its code."""

from importlib.resources import files

from games.kit.ruleset import Game


def rulebook(game: Game) -> str:
    """The game's own rules in Markdown, then those common to all games."""
    own = files(type(game).__module__).joinpath("rulebook.md").read_text(encoding="utf-8")
    return own + "\n" + files("games.kit").joinpath("rulebook.md").read_text(encoding="utf-8")
