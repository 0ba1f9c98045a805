"""The line of small print in a sheet's margin."""

from cardwright.model.frame import Color, Frame
from cardwright.model.game import Game
from cardwright.model.phrases import Run
from cardwright.model.units import Box, Size
from cardwright.typeset.bidi import isolated
from cardwright.typeset.fitting import TextStyle, set_text
from cardwright.typeset.fonts import FontRequest
from cardwright.typeset.library import library_of
from cardwright.typeset.shaping import ShapingStyle

_GREY = Color(0.35, 0.35, 0.35)


def caption(name: str, detail: str, room: Size, game: Game | None = None) -> Frame:
    """`name · detail`, or the detail alone when the name is too long or has letters that no font has."""
    shaping_style = ShapingStyle(FontRequest(library=library_of(game)), game.language if game else "en")
    style = TextStyle(shaping_style, 6.5, 5, _GREY, leading=1, valign="middle", wrap="none")
    # After a right-to-left name, `1 / 15` would otherwise turn round.
    for text in (f"{name}  ·  {isolated(detail)}", detail):
        line = set_text([Run(text)], style, Box(0, 0, *room))
        if not line.missing and line.bounds.width <= room.width:
            return Frame(room, line.glyphs)
    return Frame(room, ())
