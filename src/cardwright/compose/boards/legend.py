"""The label, colour, icon and other fields of each thing on a board, from itself and from the legend."""

from collections.abc import Iterator
from itertools import cycle
from typing import Any

from cardwright.compose.art.icons import Icons
from cardwright.compose.colors import parse_color
from cardwright.compose.layouts.settings import SettingError
from cardwright.compose.layouts.text import UNKNOWN_ICON
from cardwright.model.boards import Board, Entry, TextPath
from cardwright.model.diagnostics import BAD_VALUE, CheckId, InputError
from cardwright.model.layout import Setting
from cardwright.text.values import Translated

# For the labelled entries that have no colour, in the legend's order.
_COLORS = (
    *("#d9a441", "#3f8f8a", "#b5533c", "#5b7fb8", "#7a9a43", "#8d5fa3"),
    *("#d9822b", "#c9668c", "#7b6a58", "#6fb3cf", "#3d6b4a", "#8a909c"),
)
_NO_FIELDS = dict.fromkeys(("label", "text", "color", "icon"))


class Legend:
    """A board's legend, with its texts in the current language."""

    def __init__(self, board: Board) -> None:
        self._board = board
        colors = cycle(_COLORS)
        self._entries = {key: self._own_fields(entry) for key, entry in board.legend.items()}
        for fields in self._entries.values():
            if fields.get("label") and not fields.get("color"):
                fields["color"] = next(colors)
        worded = (key for key, fields in self._entries.items() if fields.get("label") or fields.get("text"))
        self._listed = list(worded)
        for index, key in enumerate(self._listed):
            self._entries[key]["index"] = index

    def fields(self, key: str | None, entry: Entry | None = None) -> dict[str, Any]:
        """Those that the legend gives to `key`, and over them the entry's own."""
        return _NO_FIELDS | self._entries.get(key or "", {}) | (self._own_fields(entry) if entry else {})

    def listed(self) -> list[dict[str, Any]]:
        """The entries to print: those with words. `link` marks a kind of link."""
        of_links = {link.fields.get("kind") for link in self._board.links}
        return [self.fields(key) | {"key": key, "link": key in of_links} for key in self._listed]

    def _own_fields(self, entry: Entry) -> dict[str, Any]:
        fields = dict(entry.fields)
        for name in ("label", "text"):
            if phrase := self._board.texts.get((*entry.path, name)):
                fields[name] = Translated(phrase, str(fields[name]))
        return fields


def bad_colors_and_icons(board: Board, icons: Icons) -> Iterator[SettingError]:
    zones = (Entry(zone, ("zones", at)) for at, zone in enumerate(board.settings.get("zones", ())))
    for entry in (*board.entries, *zones):
        if (icon := entry.fields.get("icon")) and (cause := icons.problem(str(icon))):
            yield fault(board, (*entry.path, "icon"), cause, UNKNOWN_ICON)
        try:
            parse_color(entry.fields.get("color") or "none")
        except InputError as error:
            yield fault(board, (*entry.path, "color"), error, BAD_VALUE)


def fault(board: Board, path: TextPath, cause: InputError, id: CheckId) -> SettingError:
    """An error at its place in the board's file, not in the layout that would have met it."""
    return SettingError(Setting(None, board.origin.at(*path)), cause, id)
