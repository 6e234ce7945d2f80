"""The parts of a table's board."""

from app.web.render.parts import Parts
from app.web.render.table_view import TableView

BOARD = "table/board.html"


def board_parts(view: TableView) -> Parts:
    scene, camera = view.scene, view.camera
    ground = tuple(scene.ground) if scene else ()
    dark, facing = (scene.dark, scene.facing) if scene else (False, 0)
    parts: Parts = {
        "ground": (BOARD, "ground", ground, camera),
        "pieces": (BOARD, "pieces", tuple(view.pieces), dark, facing),
        ".traces": (BOARD, "traces", tuple(scene.traces) if scene else (), camera),
        ".scenery": (BOARD, "scenery", ground, camera),
    }
    playable = {offer.piece for offer in view.openings}
    for piece in view.pieces.values():
        own = piece.seat in view.own_seats
        parts[f".piece-{piece.id}"] = (BOARD, "piece", piece, camera, piece.id in playable, own)
    return parts
