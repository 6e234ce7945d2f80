"""A map as it is written: a word for each file from a to i, with a sign for each cell from the south."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, StringConstraints

from games.kit.hexes import CELLS, FILES

LAND, RIVER, TRAP, OFF = ".", "~", "x", "-"
DENS, TOTEMS = ("R", "B"), ("r", "b")  # by seat
SIGNS = (LAND, RIVER, TRAP, *DENS, *TOTEMS, OFF)

STANDARD_MAP = "..... r.~~.b rr.~.bb xr.~~.bx Rx.....xB xr.~~.bx rr.~.bb r.~~.b ....."

_FILES = {file: [cell for cell in CELLS if cell[0] == file] for file in FILES}


def signs_of(written: str) -> dict[str, str]:
    """By cell."""
    return dict(zip(CELLS, written.replace(" ", ""), strict=True))


def map_of(signs: Mapping[str, str]) -> str:
    return " ".join("".join(signs[cell] for cell in cells) for cells in _FILES.values())


def _well_formed(written: str) -> str:
    words = written.split()
    if len(words) != len(FILES):
        raise ValueError(f"must have {len(FILES)} words, one for each file from a to i")
    for word, (file, cells) in zip(words, _FILES.items(), strict=True):
        if len(word) != len(cells):
            raise ValueError(f"file {file} must have {len(cells)} cells")
        for cell, sign in zip(cells, word, strict=True):
            if sign not in SIGNS:
                raise ValueError(f"{cell} must be one of {' '.join(SIGNS)}")
    return " ".join(words)


Map = Annotated[str, StringConstraints(max_length=200), AfterValidator(_well_formed)]
