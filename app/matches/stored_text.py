"""Text as it is stored: in no language, and with seats for names, which may yet be changed or erased."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from games.kit.text import Message, Series, Text

_SEAT = "a seat"  # a context that no real message has


def seats_for_names(seats: int) -> tuple[Text, ...]:
    return tuple(Message(str(seat), context=_SEAT) for seat in range(seats))


def named(text: Text, names: Sequence[Text]) -> Text:
    if isinstance(text, Series):
        return text._replace(items=tuple(named(item, names) for item in text.items))
    if not isinstance(text, Message):
        return text
    if text.context == _SEAT:
        return names[int(text.english)]
    arguments = (
        (name, named(value, names) if isinstance(value, Message | Series) else value)
        for name, value in text.arguments
    )
    return text._replace(arguments=tuple(arguments))


def _written(value: Any) -> Any:
    if isinstance(value, Series):
        return {"items": [_written(item) for item in value.items], "style": value.style}
    if isinstance(value, Message):
        return value._asdict() | {"arguments": [[name, _written(one)] for name, one in value.arguments]}
    return value


def _read(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    if "items" in value:
        return Series(tuple(map(_read, value["items"])), value["style"])
    arguments = tuple((name, _read(one)) for name, one in value["arguments"])
    return Message(value["english"], arguments, value["plural"], value["context"])


StoredText = Annotated[Text, PlainValidator(_read), PlainSerializer(_written)]
