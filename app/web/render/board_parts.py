"""The parts of a table's board."""

from app.web.render.parts import Parts
from app.web.render.table_view import TableView

BOARD = "table/board.html"


def board_parts(view: TableView) -> Parts:
    scene, camera = view.scene, view.camera
    parts: Parts = {
        "ground": (BOARD, "ground", tuple(scene.ground) if scene else (), camera),
        "pieces": (BOARD, "pieces", tuple(view.pieces), scene is not None and scene.dark),
        ".traces": (BOARD, "traces", tuple(scene.traces) if scene else (), camera),
    }
    playable = {offer.piece for offer in view.openings}
    swollen = scene is not None and scene.swell > 1
    for piece in view.pieces.values():
        own = piece.seat in view.own_seats
        parts[f".piece-{piece.id}"] = (BOARD, "piece", piece, camera, piece.id in playable, swollen, own)
    return parts
