"""What is neither cards nor a board, on paper: a box or a die to cut out, and the rulebook."""

from collections.abc import Sequence

from cardwright.impose.margins import margin_marks
from cardwright.impose.tiles import tiles
from cardwright.model.frame import Frame, Group
from cardwright.model.geometry import scaling, translation
from cardwright.model.sheets import Printout, SheetOptions, SmallPrint
from cardwright.model.units import Box, Size


def piece_sheets(piece: Frame, sheet_options: SheetOptions, small_print: SmallPrint) -> Printout:
    """At true size: on one sheet, turned if need be, or else over several, to be joined like a board."""
    for page in (sheet_options.paper, sheet_options.paper.turned()):
        x, y = (page.width - piece.size.width) / 2, (page.height - piece.size.height) / 2
        if min(x, y) >= sheet_options.least_margin - 1e-4:
            margins = margin_marks(
                sheet_options._replace(paper=page), Box(x, y, *piece.size), small_print, "1 / 1"
            )
            return Printout((Frame(page, (Group(piece.items, translation(x, y)), *margins.items)),))
    return tiles(piece, sheet_options, small_print)


def rulebook_sheets(pages: Sequence[Frame], sheet_options: SheetOptions) -> Printout:
    """Always to be flipped on the long edge, so that no page is upside down on a screen."""
    paper = Size(*sorted(sheet_options.paper))
    fitted = (page if page.size == paper else _shrunk(page, paper) for page in pages)
    return Printout(tuple(fitted), sheet_options.two_sided and len(pages) > 1)


def _shrunk(page: Frame, paper: Size) -> Frame:
    scale = min(1, paper.width / page.size.width, paper.height / page.size.height)
    centring = translation(
        (paper.width - scale * page.size.width) / 2, (paper.height - scale * page.size.height) / 2
    )
    return Frame(paper, (Group(page.items, scaling(scale, scale).then(centring)),))
