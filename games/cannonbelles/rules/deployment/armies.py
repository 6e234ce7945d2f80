"""Buying an army and drawing it up: CB-3."""

from collections.abc import Mapping

from games.cannonbelles.rules.actions import Deploy
from games.cannonbelles.rules.deployment.back_lines import from_edge, muster, on_line
from games.cannonbelles.rules.marching import CREW
from games.cannonbelles.rules.position import ARMY_LETTERS, FIELD, KINDS, Edge, Figure, Kind, Troops
from games.kit.geometry.discs import Crowd, Disc
from games.kit.geometry.points import UNIT, Point
from games.kit.refusal import require
from games.kit.text import msg, plural

MOST_CANNONS = 3
READY_MADE = {
    "grand-battery": Troops(infantry=35, cavalry=4, cannon=2),
    "flying-column": Troops(infantry=15, cavalry=10, cannon=1),
    "big-parade": Troops(infantry=45, cavalry=4, cannon=1),
}
SHORT_GAME = Troops(infantry=15, cavalry=3, cannon=1)
# Where each body stands unless told: inches to the right of the line's middle.
STATIONS = {"monarch": 0, "cannon1": -15, "cannon2": 15, "cannon3": -20, "cavalry": 20, "infantry": 0}


def ready_made(name: str, points: int) -> Troops:
    """Scaled to the table's points, with infantry making up the rest."""
    if points == SHORT_GAME.value:
        return SHORT_GAME
    model = READY_MADE[name]
    heavy = Troops(cavalry=model.cavalry * points // model.value, cannon=model.cannon * points // model.value)
    return heavy.plus("infantry", points - heavy.value)


def drawn_up(troops: Troops, edge: Edge, stations: Mapping[str, int]) -> Deploy:
    """Each body in ranks round its station, and a crew behind each cannon."""
    crowd, stations = Crowd(FIELD), STATIONS | dict(stations)

    def body(kind: Kind, count: int, station: str, forward: int) -> list[Point]:
        return muster(edge, kind, count, from_edge(edge, stations[station] * UNIT, forward * UNIT), crowd)

    (monarch,) = body("monarch", 1, "monarch", 0)
    guns = [f"cannon{number}" for number in range(1, troops.cannon + 1)]
    cannon = [place for gun in guns for place in body("cannon", 1, gun, 5)]
    infantry: list[Point] = []
    for gun in guns:
        infantry += body("infantry", min(CREW, troops.infantry - len(infantry)), gun, 1)
    cavalry = body("cavalry", troops.cavalry, "cavalry", 4)
    infantry += body("infantry", troops.infantry - len(infantry), "infantry", 9)
    return Deploy(monarch=monarch, infantry=tuple(infantry), cavalry=tuple(cavalry), cannon=tuple(cannon))


def enlist(army: Deploy, seat: int, edge: Edge, points: int) -> dict[str, Figure]:
    """The figures of a legal deployment, under their ids."""
    troops = Troops(infantry=len(army.infantry), cavalry=len(army.cavalry), cannon=len(army.cannon))
    require(
        troops.value <= points,
        "CB-3",
        plural(
            "That army is worth {worth}, and you have {count} point.",
            "That army is worth {worth}, and you have {count} points.",
            points,
            worth=troops.value,
        ),
    )
    require(troops.cannon <= MOST_CANNONS, "CB-3", msg("Three cannons is the most."))
    letter, crowd = ARMY_LETTERS[seat], Crowd(FIELD)
    figures = {f"{letter}M": Figure(seat=seat, kind="monarch", at=army.monarch)}
    lists: list[tuple[Kind, str, tuple[Point, ...]]] = [
        ("infantry", "{:02}", army.infantry),
        ("cavalry", "K{:02}", army.cavalry),
        ("cannon", "C{}", army.cannon),
    ]
    for kind, pattern, places in lists:
        figures |= {
            letter + pattern.format(number): Figure(seat=seat, kind=kind, at=at)
            for number, at in enumerate(places, start=1)
        }
    for figure in figures.values():
        base = Disc(figure.at or army.monarch, KINDS[figure.kind].radius)
        require(on_line(edge, base.at), "CB-3", msg("Every figure starts on your back line."), also=("CB-1",))
        require(crowd.has_room(base), "FM-3", msg("Every figure needs room of its own on the field."))
        crowd.add(base)
    return figures
