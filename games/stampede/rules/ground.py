"""The kinds of solid ground: ST-1, ST-22 and ST-23. Nothing stands on any of them, and all stop animals."""

from typing import Literal, NamedTuple

from games.kit.text import Text, msg

GroundKind = Literal["haystack", "pond", "copse"]
MOST_OF_A_KIND = 20


class Ground(NamedTuple):
    field: str  # of a position
    name: Text  # as it is written inside a sentence
    rule: str
    stops_shots: bool = True
    stops_marches: bool = True


GROUND: dict[GroundKind, Ground] = {
    "haystack": Ground("haystacks", msg("a haystack"), "ST-1"),
    "pond": Ground("ponds", msg("a pond"), "ST-22", stops_shots=False),
    "copse": Ground("copses", msg("a copse"), "ST-23", stops_marches=False),
}


def own_rules(kind: GroundKind) -> tuple[str, ...]:
    """To cite beside a rule that speaks only of haystacks."""
    return () if kind == "haystack" else (GROUND[kind].rule,)
