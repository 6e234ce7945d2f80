"""How a translation differs from its English, in the ways that can be told without reading it."""

import re
from collections import Counter
from collections.abc import Iterator
from string import Formatter

from babel.messages import Catalog
from markdown_it import MarkdownIt

_CARDINALS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_WORDS = {word: str(number) for number, word in enumerate(_CARDINALS) if number > 1} | {"twenty": "20"}
# English can say these without a number, where another language needs one.
_IMPLIED = {
    "0.01": "hundredth",
    "0": "no|none|nothing|zero",
    "2": "both|twice|double[ds]?|half|pairs?|second|either|other",
    "3": "third|triple",
    "4": "fourth|quarter",
    "5": "fifth",
    "6": "sixth|die|dice",
}
_RULE_ID = r"[A-Z]{2,3}-\d+"
_BLANK = r"\{[^}]*\}"


def arguments_of(text: str) -> set[tuple[str, str]]:
    """Each with its format. A capital is the language's own business."""
    fields = Formatter().parse(text)
    return {(name, "" if spec == "cap" else spec or "") for _, name, spec, _ in fields if name is not None}


def catalogue_faults(template: Catalog, translation: Catalog) -> Iterator[str]:
    for message in filter(lambda one: one.id, template):
        english = [message.id] if isinstance(message.id, str) else message.id
        found = translation.get(english[0], message.context)
        forms = [found.string] if found and isinstance(found.string, str) else found and found.string
        if not (found and forms and all(forms)) or found.fuzzy:
            yield f"missing: {english[0]}"
        elif arguments_of(forms[-1]) != arguments_of(english[-1]):
            yield f"other arguments: {english[-1]}"
    for message in filter(lambda one: one.id, translation):
        if (
            template.get(message.id if isinstance(message.id, str) else message.id[0], message.context)
            is None
        ):
            yield f"no longer used: {message.id}"


def rulebook_faults(english: str, translation: str) -> Iterator[str]:
    """Both are Markdown. The translation must write its numbers in digits."""
    ours, theirs = _by_rule(english), _by_rule(translation)
    if list(ours) != list(theirs):
        yield f"its rules are {list(theirs)}, and not {list(ours)}"
        return
    for rule, text in ours.items():
        for what, pattern in (("blanks", _BLANK), ("rules", _RULE_ID), ("rulings", "†")):
            if Counter(re.findall(pattern, text)) != Counter(re.findall(pattern, theirs[rule])):
                yield f"{rule} has other {what}"
        stated = _numbers(text) | {digits for word, digits in _WORDS.items() if _says(text, word)}
        implied = {"1"} | {digits for digits, words in _IMPLIED.items() if _says(text, words)}
        if differing := (stated ^ _numbers(theirs[rule])) - (implied - stated):
            yield f"{rule} differs in the numbers {sorted(differing)}"
    if "**" in MarkdownIt().render(translation):
        yield "some ** is not read as bold; move the punctuation outside it"


def _by_rule(rulebook: str) -> dict[str, str]:
    opening, *rest = re.split(rf"^- \*\*({_RULE_ID})\*\*", rulebook, flags=re.MULTILINE)
    return {"The opening": opening} | dict(zip(rest[::2], rest[1::2], strict=True))


def _numbers(text: str) -> set[str]:
    """Apart from those of blanks, rules and a list's items."""
    plain = re.sub(rf"{_BLANK}|{_RULE_ID}|^\s*\d+\. ", " ", text, flags=re.MULTILINE)
    return set(re.findall(r"[0-9]+(?:\.[0-9]+)?", plain))


def _says(text: str, words: str) -> bool:
    return bool(re.search(rf"\b({words})\b", re.sub(_BLANK, " ", text), re.IGNORECASE))
