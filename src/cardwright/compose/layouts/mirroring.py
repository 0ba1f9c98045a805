"""Mirrors a layout for a language that reads from the right.

It only marks the elements' settings. Boxes, rows, turns and alignments follow the marks as they are read.
"""

from dataclasses import replace
from functools import cache, lru_cache

from cardwright.compose.layouts.context import FaceContext
from cardwright.model.layout import FLIPPED, MIRRORED, Element, Layout, Setting
from cardwright.text.language import is_right_to_left

# The kinds of element whose drawing flips, for each value of `mirror`. Words and QR codes never do.
_FLIPPING = {True: ("shape", "path"), "flip": ("shape", "path", "icon", "image")}


def as_read_in(language: str, layout: Layout) -> Layout:
    """The layout itself, unless it mirrors for this language."""
    return _mirrored(layout) if layout.mirrors and is_right_to_left(language) else layout


def in_reading_direction(layout: Layout, context: FaceContext) -> tuple[Layout, FaceContext]:
    """The layout to draw, and the context in which `game.mirrored` says whether it is mirrored."""
    drawn = as_read_in(context.language, layout)
    if drawn is not layout:
        context = context.including({"game": context.scope["game"] | {"mirrored": True}})
    return drawn, context


@lru_cache(maxsize=64)
def _mirrored(layout: Layout) -> Layout:
    mark = Setting(True, layout.span)

    @cache  # a part that is used many times stays one part
    def marked(element: Element, inherited: bool | str) -> Element:
        settings = dict(element.settings)
        mirror = settings["mirror"].value if "mirror" in settings else inherited
        if mirror == "flip" and not inherited:  # it does not start mirroring where its group has none
            mirror = False
        if mirror:
            settings[MIRRORED] = mark
            if element.kind in _FLIPPING[mirror]:
                settings[FLIPPED] = mark
                settings.setdefault("flip", Setting("none", element.span))  # so that it counts as transformed
        children = tuple(marked(child, mirror) for child in element.children)
        return Element(element.kind, element.span, settings, children)

    front, back = (tuple(marked(each, True) for each in side) for side in (layout.front, layout.back))
    return replace(layout, front=front, back=back)
