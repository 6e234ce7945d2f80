"""Short ways to write a position. An id's letter is its army, and K, C and M after it are its kind."""

KINDS = {"K": "cavalry", "C": "cannon", "M": "monarch"}
GUN = {"aC1": [36, 10], "a01": [33, 7], "a02": [35, 7], "a03": [37, 7], "a04": [39, 7]}
# Far from everything, so that neither army is ever wiped out.
RESERVES = {"a99": [3, 14], "b99": [69, 58]}


def field(rest=None, **figures):
    """A figure is given its place, its escort's id, or its fields."""
    pieces = {}
    for piece, at in (RESERVES | figures).items():
        given = at if isinstance(at, dict) else {"held_by": at} if isinstance(at, str) else {"at": at}
        pieces[piece] = {"seat": "abcd".index(piece[0]), "kind": KINDS.get(piece[1], "infantry")} | given
    return {"round": 2, "pieces": pieces} | (rest or {})


def rank(prefix, count, x, y, step=1.5, first=1):
    return {f"{prefix}{first + number:02}": [x + number * step, y] for number in range(count)}
