"""Boards: one module for each kind."""

from typing import Any

from cardwright.compose.boards.track import lay_track
from cardwright.compose.layouts.context import FaceContext
from cardwright.compose.layouts.settings import SettingReader
from cardwright.model.game import Board


def board_values(board: Board, context: FaceContext) -> dict[str, Any]:
    """What a board's layout sees of it. Raises `SettingError`."""
    return {"track": lay_track(board, SettingReader(board.layout.track, context))}
