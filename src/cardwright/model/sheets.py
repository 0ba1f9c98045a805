"""How cards go on paper, and pages ready to be written."""

from collections.abc import Callable
from typing import NamedTuple

from cardwright.model.frame import Frame
from cardwright.model.print_choices import TWO_SIDED_KINDS, flip_edge
from cardwright.model.units import MM, PAPERS, Size

# Home printers leave about this much of each edge blank.
_USUAL_MARGIN = 5 * MM


class SheetOptions(NamedTuple):
    """How cards are placed on paper, in points.

    `gap` is the space between two cards' bleeds. `back_offset` moves the backs right and down.

    Cards may come up to `margin`. Without one, they also leave room for marks and small print.
    """

    paper: Size
    kind: str = "duplex"
    bleed: float = 0
    gap: float = 0
    margin: float | None = None
    marks: str = "ticks"
    back_offset: tuple[float, float] = (0, 0)

    @property
    def least_margin(self) -> float:
        return _USUAL_MARGIN if self.margin is None else self.margin

    @property
    def two_sided(self) -> bool:
        return self.kind in TWO_SIDED_KINDS

    @property
    def short_edge(self) -> bool:
        return flip_edge(self.kind) == "short"

    @property
    def by_hand(self) -> bool:
        return self.kind.startswith("manual")

    @property
    def rulebook_page(self) -> Size:
        """The paper, upright. For any smaller than A4 and Letter, the rulebook is set on A4 and shrunk."""
        page, a4 = Size(*sorted(self.paper)), PAPERS["a4"]
        return page if page.width > a4.width - MM and page.height > PAPERS["letter"].height - MM else a4


class SmallPrint(NamedTuple):
    """The text in a sheet's margins.

    `label` draws the game's name and a page number within a given width.

    `rulers` are to choose from, longest first.
    """

    label: Callable[[str, Size], Frame]
    rulers: tuple[Frame, ...]

    def ruler(self, room: float) -> Frame | None:
        return next((ruler for ruler in self.rulers if ruler.size.width <= room), None)


class Printout(NamedTuple):
    """One PDF. A `tiled` one is a single drawing, to be joined; a `labelled` one has all its labels.

    With `marks_at_edge`, some cut has its only marks where not every printer reaches.
    """

    pages: tuple[Frame, ...]
    two_sided: bool = False
    short_edge: bool = False
    tiled: bool = False
    labelled: bool = True
    marks_at_edge: bool = False

    @property
    def sheets(self) -> int:
        return (len(self.pages) + 1) // 2 if self.two_sided else len(self.pages)
