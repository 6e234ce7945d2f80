"""The one place that gives a refusal its HTTP status. As JSON it is a `rule` (or null) and a `message`."""

import json
from typing import Any, NamedTuple

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from app.languages import READER
from app.matches.commands.submit import Stale
from app.matches.frames import frame
from app.refusals import Forbidden, Invalid, NotFound, NotNow, Refused, TooLarge, TooMany, Unidentified
from app.store.database import Unavailable
from games.kit.model import Malformed
from games.kit.problems import problem_in
from games.kit.refusal import IllegalAction
from games.kit.text import Text, msg

_STATUSES: dict[type[Refused], int] = {
    Unidentified: 401,
    Forbidden: 403,
    NotFound: 404,
    NotNow: 409,
    TooLarge: 413,
    Invalid: 422,
    TooMany: 429,
}
LARGEST_MESSAGE = 128 * 1024
TOO_LARGE = msg("A request may hold at most {size} KiB.", size=LARGEST_MESSAGE // 1024)


class Refusal(NamedTuple):
    status: int
    message: Text
    rule: str | None = None
    also: tuple[str, ...] = ()

    def as_json(self) -> dict[str, Any]:
        body = {"rule": self.rule, "message": READER.get()(self.message)}
        return {**body, "rules": [self.rule, *self.also]} if self.also else body


def refusal_for(error: Exception) -> Refusal:
    match error:
        case Refused():
            status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
            return Refusal(status, error.message, error.rule)
        case IllegalAction():
            return Refusal(422, error.message, error.rule, error.also)
        case Malformed():
            return Refusal(422, error.message)
        case Unavailable():
            return Refusal(503, msg("The server cannot use its database just now. Try again in a moment."))
        case RequestValidationError():
            first = error.errors()[0]
            field = "" if first["type"] == "json_invalid" else ".".join(map(str, first["loc"][1:]))
            return refusal_for(Malformed(field or "body", problem_in(first)))
        case HTTPException(status_code=413):
            return refusal_for(TooLarge(TOO_LARGE))
        case HTTPException(status_code=404):
            return Refusal(404, msg("There is nothing at this address."))
        case HTTPException(__cause__=RecursionError()):
            return refusal_for(Malformed("body", msg("JSON may be nested at most 200 levels deep")))
        case HTTPException():
            return Refusal(error.status_code, error.detail)
    raise error


def refusal_response(error: Exception) -> Response:
    refusal, body = refusal_for(error), {}
    if isinstance(error, Stale):
        body = frame(error.match, error.seat, READER.get()).model_dump(mode="json")
    headers = {"WWW-Authenticate": "Bearer"} if refusal.status == 401 else {}
    # Escaped to ASCII, since a message may quote input that is not valid Unicode.
    return Response(json.dumps(body | refusal.as_json()), refusal.status, headers, "application/json")
