"""The parts of a table's board."""

from app.web.render.parts import Parts
from app.web.render.table.table_view import TableView

BOARD = "table/board/board.html"


def board_parts(view: TableView) -> Parts:
    scene, camera = view.scene, view.camera
    ground = tuple(scene.ground) if scene else ()
    dark, facing = (scene.dark, scene.facing) if scene else (False, 0)
    parts: Parts = {
        "ground": (BOARD, "ground", ground, camera),
        "pieces": (BOARD, "pieces", tuple(view.pieces), dark, facing, view.match.seq if view.past else None),
        ".ready": (BOARD, "ready", tuple(view.ready)),
        ".traces": (BOARD, "traces", tuple(scene.traces) if scene else (), camera),
        ".scenery": (BOARD, "scenery", ground, camera),
    }
    for piece in view.pieces.values():
        parts[f".piece-{piece.id}"] = (BOARD, "piece", piece, camera, piece.seat in view.own_seats)
    return parts
