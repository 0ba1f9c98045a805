"""The line of small print in a sheet's margin, and the letters that cardwright's own lines would lack."""

from collections.abc import Sequence

from cardwright.model.frame import Color, Frame, TextFit
from cardwright.model.game import Game
from cardwright.model.phrases import Phrase, Run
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


def lacking_glyphs(texts: Sequence[Phrase], game: Game) -> Frame:
    """An empty frame, with a fit for each text that has letters which no font has."""
    shaping_style = ShapingStyle(FontRequest(library=library_of(game)), game.language)
    style, box = TextStyle(shaping_style, 10, 10, _GREY, wrap="none"), Box(0, 0, 0, 0)
    letters = sorted({letter for text in texts for letter in text.wording if not letter.isascii()})
    suspects = set(set_text([Run(" ".join(letters))], style, box).missing) if letters else set()
    fits = (
        TextFit(text.span, None, 10, box, box, 0, set_text([Run(text.wording)], style, box).missing)
        for text in texts
        if not suspects.isdisjoint(text.wording)
    )
    return Frame(Size(0, 0), (), tuple(fits))
