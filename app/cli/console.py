"""What the commands share: reading settings and files, and failing with one line."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import typer
from pydantic import ValidationError

from games.kit.model import Malformed

if TYPE_CHECKING:
    from app.settings import Settings


def read_settings(**flags: Any) -> "Settings":
    from app.settings import Settings

    given = {name: value for name, value in flags.items() if value}
    try:
        return Settings(**given)
    except ValidationError as error:
        first = error.errors()[0]
        setting = "--public-url" if first["loc"][0] in given else f"TRESTLE_{first['loc'][0]}".upper()
        fail(f"{setting}: {first['msg'].removeprefix('Value error, ')}", 2)


def read_json(file: str) -> Any:
    try:
        return json.loads(sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes())
    except OSError as error:
        raise Malformed(file, error.strerror or "cannot be read") from None
    except (ValueError, RecursionError) as error:
        raise Malformed(file, f"not JSON: {error}") from None


def fail(message: str, status: int) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(status)
