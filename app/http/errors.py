"""Refusals as JSON: always a `rule` (or null) and a `message`."""

import json

from starlette.responses import Response

from app.matches.frames import frame
from app.refusals import Refused, Stale


def refusal_response(refusal: Refused) -> Response:
    body = frame(refusal.match, refusal.seat).model_dump(mode="json") if isinstance(refusal, Stale) else {}
    headers = {"WWW-Authenticate": "Bearer"} if refusal.status == 401 else {}
    # Escaped to ASCII, since a message may quote input that is not valid Unicode.
    return Response(json.dumps(body | refusal.as_json()), refusal.status, headers, "application/json")
