"""Prints one card, and looks at it in millimetres from its own top left corner."""

from pdfs import colour_at, picture
from support import small_game

import cardwright

DOTS = 8


class Face:
    """The card is alone on a sheet too small for two, so it lies in the middle."""

    def __init__(self, folder, layout, cards="- title: One", size=(63.5, 88.9), page=0, more="", **options):
        self.paper = size[0] + 26, size[1] + 26
        game = small_game(folder, cards, layout, more)
        built = cardwright.build(game, out=folder / "out", paper="{:g}x{:g}mm".format(*self.paper), **options)
        self.pdf, self.diagnostics = built.files[0].path, built.diagnostics
        self.size, self.page = size, picture(self.pdf, page, DOTS)

    def colour(self, x, y):
        return colour_at(self.page, 13 + x, 13 + y, DOTS)

    def colours(self, *points):
        return [self.colour(*point) for point in points]

    def rgb(self, x, y):
        return tuple(bytes.fromhex(self.colour(x, y)[1:]))

    def inside(self, inset=0.4):
        width, height = self.size
        edges = 13 + inset, 13 + inset, 13 + width - inset, 13 + height - inset
        return self.page.crop([round(edge * DOTS) for edge in edges])

    def stretches(self, colour, *, y=None, x=None):
        """Where the colour starts and ends along a line across or down the card."""
        length = self.size[0] if x is None else self.size[1]
        steps = [at / DOTS for at in range(round(length * DOTS))]
        has = [False, *(self.colour(*((at, y) if x is None else (x, at))) == colour for at in steps), False]
        return [at / DOTS for at in range(len(has) - 1) if has[at] != has[at + 1]]
