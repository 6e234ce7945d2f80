"""What the board shows when a game is over."""

from app.web.render.parts import Part
from app.web.render.table_view import TableView


def finish_part(view: TableView) -> Part:
    return '<section id="finish" hidden></section>'
