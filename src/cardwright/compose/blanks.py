"""Blank cards to write on. They have the deck's backs, so they can be shuffled in."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice

from cardwright.model.frame import WHITE, Color, Faces, Frame, GlyphRun, Group, Item, Shape, Stroke
from cardwright.model.geometry import polyline, rectangle
from cardwright.model.units import MM, Box

_RULE = Stroke(Color(0.72, 0.72, 0.72), 0.4)
_EDGE = Stroke(Color(0.45, 0.45, 0.45), 0.6)
_LINE_PITCH = 7.5 * MM


def blank_cards(piles: Sequence[Sequence[Faces]], count: int, low_ink: bool) -> list[Faces]:
    """`piles` are the cards that share a back. Those of the main size get the blanks, in turn."""
    largest = max(piles, key=len)
    size = largest[0].front.size
    # A back that only one card has, such as a player aid's, is that card's own.
    shared = [pile for pile in piles if len(pile) > 1 and pile[0].front.size == size] or [largest]
    blanks = [pile[0]._replace(front=_front(pile[0], low_ink)) for pile in shared]
    return [blanks[at] for at in sorted(islice(cycle(range(len(blanks))), count))]


def _front(model: Faces, low_ink: bool) -> Frame:
    """A ruled white panel, framed by the card's own back so that its pile shows."""
    (width, height), cut = model.front.size, model.front.cut
    inset = min(width, height) * (0.17 if cut else 0.08)
    panel = Box(inset, inset, width - 2 * inset, height - 2 * inset)
    frame = tuple(_without_text(model.back.items)) if model.back and not low_ink else ()
    left, right = panel.x + panel.width * 0.08, panel.x + panel.width * 0.92
    title = panel.y + min(11 * MM, panel.height * 0.7)
    rules = [Shape(polyline((left, title), (right, title)), None, _EDGE)]
    for line in range(1, int((panel.y + panel.height - title - 6 * MM) // _LINE_PITCH) + 1):
        y = title + 2 * MM + line * _LINE_PITCH
        rules.append(Shape(polyline((left, y), (right, y)), None, _RULE))
    return Frame(model.front.size, (*frame, Shape(rectangle(panel, 2 * MM), WHITE, _EDGE), *rules), cut=cut)


def _without_text(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Group):
            yield replace(item, items=tuple(_without_text(item.items)))
        elif not isinstance(item, GlyphRun):
            yield item
