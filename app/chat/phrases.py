"""The ready-made phrases, by id. Ids are stored, so none may be removed."""

from games.kit.text import ENGLISH, Language, Text, msg

PHRASES: dict[str, Text] = {
    "thumbs-up": "👍",
    "surprised": "😮",
    "laughing": "😂",
    "party": "🎉",
    "good-luck": msg("Good luck!"),
    "nice-move": msg("Nice move!"),
    "oops": msg("Oops!"),
    "good-game": msg("Good game!"),
}


def phrase_for(text: str, language: Language) -> str:
    """The id of the phrase with these words, in the sender's language or in English. Empty if none has."""
    return next((name for name, phrase in PHRASES.items() if text in (language(phrase), ENGLISH(phrase))), "")
