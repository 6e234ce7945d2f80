"""What routes take from an address or a form. Numbers stay within what the database can compare."""

from typing import Annotated

from fastapi import Form, Path, Query

Typed = Annotated[str, Form()]
Seq = Annotated[int, Path(ge=0, lt=2**31)]
After = Annotated[int, Query(ge=-1, lt=2**31)]
RemarkId = Annotated[int, Path(ge=0, lt=2**31)]
Entrant = Annotated[int, Path(ge=1, lt=2**31)]
