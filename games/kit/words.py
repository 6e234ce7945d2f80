"""Small pieces of English that every game needs."""

from collections.abc import Sequence


def opening(words: str) -> str:
    """For the start of a sentence. `str.capitalize` would lower the names inside it."""
    return words[:1].upper() + words[1:]


def listed(names: Sequence[str]) -> str:
    """As in "Dot, Floss and Nell"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def number_of(count: int, noun: str) -> str:
    """As in "1 shot" and "2 shots"."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def citing(sentence: str, rule: str | None) -> str:
    """For a rule that has no link of its own, as on a card: "A level 3 cannot capture a level 8. (AC-9)"."""
    return f"{sentence} ({rule})" if rule else sentence
