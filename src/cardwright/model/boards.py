"""A board as its file describes it: a track, a grid of cells or a map of places."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardwright.model.diagnostics import Severity, Topic, documented
from cardwright.model.layout import Layout
from cardwright.model.phrases import Phrase
from cardwright.model.places import Origin, Step

MAIN_BOARD = "board"
"""The id of the board that `game.yaml` gives as `board`. One under `boards` has the id `board-NAME`."""

BAD_BOARD = documented(
    "bad-board",
    Severity.ERROR,
    Topic.FILES,
    "A board must use only the letters, kinds, places and squares that it has, and a layout for its kind.",
)

HOLE = "."
PLAIN = "plain"

TextPath = tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Zone:
    """A stretch of a track, with the kind of each square. `level` is None unless the board gives one."""

    level: int | None
    squares: tuple[str, ...]
    origin: Origin


@dataclass(frozen=True, slots=True)
class Entry:
    """A square, place, link or entry of the legend. `path` leads to it in the board's file."""

    fields: Mapping[str, Any]
    path: TextPath


@dataclass(frozen=True, slots=True, eq=False)
class Board:
    """A board of any `kind`. It prints as `<id>.pdf`.

    A track, loop or spiral has `zones`, and the same `squares` one after another. Its start comes before
    the first of them, and its finish, unless it is a loop, after the last. `shortcuts` lead from one
    square's number to another's. A grid or hex board has `rows` of letters, and a map has `places`.
    A map's lengths are in millimetres.

    `settings` holds the file's data as written. `texts` holds each text in the game's current language.
    """

    zones: tuple[Zone, ...]
    layout: Layout
    origin: Origin
    id: str = MAIN_BOARD
    kind: str = "track"
    settings: Mapping[str, Any] = field(default_factory=dict)
    texts: Mapping[TextPath, Phrase] = field(default_factory=dict)
    legend: Mapping[str, Entry] = field(default_factory=dict)
    squares: tuple[Entry, ...] = ()
    shortcuts: Mapping[int, int] = field(default_factory=dict)
    rows: tuple[tuple[str, ...], ...] = ()
    places: Mapping[str, Entry] = field(default_factory=dict)
    links: tuple[Entry, ...] = ()

    @property
    def entries(self) -> tuple[Entry, ...]:
        return (*self.legend.values(), *self.squares, *self.places.values(), *self.links)

    def context(self, path: TextPath) -> str:
        """A text's `msgctxt`. It has no position in a list, so that adding a square changes no other."""
        return f"{self.id}:" + ".".join(step for step in path if isinstance(step, str))


def poster_file(id: str) -> str:
    """The name of the PDF that has a board on one page."""
    return f"{id}-poster.pdf"


def tiled_file(name: str) -> str:
    """For a poster's file name, that of the same board on sheets. Any other name is given back."""
    is_poster = name.startswith(MAIN_BOARD) and name.endswith("-poster.pdf")
    return name.removesuffix("-poster.pdf") + ".pdf" if is_poster else name
