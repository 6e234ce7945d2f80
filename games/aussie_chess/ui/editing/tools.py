"""What can be painted, and what can be placed."""

from games.aussie_chess.rules import maps
from games.aussie_chess.rules.animals import SPECIES
from games.aussie_chess.rules.names import NAMES
from games.aussie_chess.ui.figures import ARMIES, art_of
from games.aussie_chess.ui.ground import GROUNDS, OFF_THE_BOARD
from games.kit.editing import Tool
from games.kit.text import Text, msg


def _paint(tool: str, label: Text, icon: str, seat: int | None = None) -> Tool:
    return Tool(tool, label, f"ac-paint-{icon}", msg("Map"), seat, paints=True)


# With the sign that each writes on the map.
PAINTS = {
    _paint("land", GROUNDS["land"], "land"): maps.LAND,
    _paint("river", GROUNDS["river"], "river"): maps.RIVER,
    _paint("trap", GROUNDS["trap"], "trap"): maps.TRAP,
    _paint("den-0", msg("Red den"), "den", 0): maps.DENS[0],
    _paint("den-1", msg("Blue den"), "den", 1): maps.DENS[1],
    _paint("totem-0", msg("Red totem"), "totem", 0): maps.TOTEMS[0],
    _paint("totem-1", msg("Blue totem"), "totem", 1): maps.TOTEMS[1],
    _paint("off", OFF_THE_BOARD, "off"): maps.OFF,
}
# With the seat and kind of each.
ANIMALS = {
    Tool(f"{kind}-{seat}", msg("{animal:cap}", animal=NAMES[kind].bare), art_of(kind), army, seat): (
        seat,
        kind,
    )
    for seat, army in enumerate(ARMIES)
    for kind in SPECIES
}
TOOLS = (*PAINTS, *ANIMALS)
