"""Works out where everything on a board goes, for its layout to draw. One module for each kind."""

from collections.abc import Callable
from typing import Any

from cardwright.compose.boards.grid import lay_grid
from cardwright.compose.boards.hexes import lay_hexes
from cardwright.compose.boards.legend import Legend, fault
from cardwright.compose.boards.loop import lay_loop
from cardwright.compose.boards.map import lay_map
from cardwright.compose.boards.spiral import lay_spiral
from cardwright.compose.boards.track import lay_track
from cardwright.compose.layouts.context import FaceContext
from cardwright.compose.layouts.settings import SettingReader
from cardwright.model.boards import BAD_BOARD, Board
from cardwright.model.diagnostics import TOO_LARGE, InputError
from cardwright.text.layout_names import names_behind

# To add a kind, give it a row here, its keys in `schemas/board.schema.json`, and a layout.
_LAY: dict[str, Callable[[Board, Legend, SettingReader], dict[str, Any]]] = {
    "track": lay_track,
    "loop": lay_loop,
    "spiral": lay_spiral,
    "grid": lay_grid,
    "hex": lay_hexes,
    "map": lay_map,
}
_LONGEST_SIDE = 2_000


def board_values(board: Board, context: FaceContext) -> dict[str, Any]:
    """What a board's layout sees of it: `board`, and for a track `track` too. Raises `SettingError`."""
    used = names_behind(board.layout, board.layout.front) - board.layout.values.keys()
    if "track" in used and not board.zones:
        hint = f"give it a layout that extends `board-{board.kind}`, or none"
        cause = InputError(f"this board is a {board.kind}, and its layout draws a track", hint)
        raise fault(board, ("kind",), cause, BAD_BOARD)
    legend = Legend(board)
    laid = _LAY[board.kind](board, legend, SettingReader(board.layout.track, context))
    # A winding track has a fixed width, so the limit on its squares is enough.
    if board.kind != "track" and max(laid["width"], laid["height"]) > _LONGEST_SIDE:
        message = f"this board would be {laid['width']:,.0f} × {laid['height']:,.0f} mm"
        cause = InputError(message, f"keep each side within {_LONGEST_SIDE:,} mm, or make several boards")
        raise fault(board, ("kind",), cause, TOO_LARGE)
    title = board.texts.get(("title",), context.game.title)
    whole = {"kind": board.kind, "title": title, "legend": legend.listed(), **laid}
    return {"board": whole, "track": whole} if board.zones else {"board": whole}
