"""Draws a layout by walking its elements: conditions, repeats, groups and transforms.

`elements` draws the leaves, `cache` skips work that was done before, and `budget` limits the work.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from cardwright.compose.art.pictures import Pictures
from cardwright.compose.layouts.budget import Budget
from cardwright.compose.layouts.cache import LayoutCache, NoCache
from cardwright.compose.layouts.context import FaceContext
from cardwright.compose.layouts.draw_context import NOTHING, DrawContext, Drawn, together
from cardwright.compose.layouts.elements import DRAW, is_transformed
from cardwright.compose.layouts.flow import arrange, in_slot
from cardwright.compose.layouts.layout_values import LayoutValues
from cardwright.compose.layouts.off_card import warn_if_off_card
from cardwright.compose.layouts.settings import SettingError, SettingReader, as_repetitions
from cardwright.compose.layouts.shapes import clip_outline, flip_in
from cardwright.model.diagnostics import Report
from cardwright.model.frame import Frame, Group
from cardwright.model.geometry import IDENTITY, Matrix, Outline, rotation, scaling, translation
from cardwright.model.layout import FLIPPED, MIRRORED, Element, Settings
from cardwright.model.units import Box, Size
from cardwright.text.layout_names import names_in

_FLIPS = {"none": IDENTITY, "horizontal": scaling(-1, 1), "vertical": scaling(1, -1)}


class Painter:
    """Draws the faces of one game. With `cached` off it draws the same, only more slowly."""

    def __init__(
        self, folder: Path, report: Report, pictures: Pictures | None = None, *, cached: bool = True
    ) -> None:
        self.report = report
        self.pictures = pictures or Pictures(folder)
        self._draw_context = DrawContext(self.pictures, report)
        self._budget = Budget(report)
        self._cache = LayoutCache(self._budget, self._draw_context) if cached else NoCache()
        self._values = LayoutValues(self._budget, self._draw_context, cached)

    def with_values(self, context: FaceContext, values: Settings) -> FaceContext | None:
        """The context with a layout's `values` added; None if one fails."""
        return self._values.added_to(context, values)

    def frame(
        self, elements: Sequence[Element], context: FaceContext, size: Size, cut: Outline | None = None
    ) -> Frame:
        """One face. It is empty if it would take too much work."""
        if not elements:
            return Frame(size, (), cut=cut)
        draw = partial(self._cache.draw_each, self._draw_on_face, elements, context, size)
        drawn = self._budget.draw_face(draw, elements[0].span)
        return Frame(size, drawn.items, drawn.fits, cut)

    def report_error(self, error: SettingError, context: FaceContext) -> None:
        self._draw_context.report_error(error, context)

    def _draw_on_face(self, element: Element, context: FaceContext, face: Size) -> Drawn:
        """An element at the top of a layout's `front` or `back`."""
        drawn = self._draw(element, context, face)
        if drawn.strays:
            warn_if_off_card(element, drawn, face, self.report)
        return drawn

    def _draw(self, element: Element, context: FaceContext, parent: Size) -> Drawn:
        """An element with all its repeats. If a setting is wrong, that is reported and nothing is drawn."""
        parts = []
        try:
            for reader in self._instances(element, context):
                box = self._cache.box(element, reader, parent)
                drawn = self._draw_in_box(element, reader, box)
                strays = drawn.fits and not _is_inside(box, parent)
                parts.append(Drawn(drawn.items, drawn.fits, True) if strays else drawn)
        except SettingError as error:
            self.report_error(error, context)
            return NOTHING
        return parts[0] if len(parts) == 1 else together(parts)

    def _instances(self, element: Element, context: FaceContext) -> Iterable[SettingReader]:
        """The element's settings, once for each time that its `repeat` and its `if` have it drawn."""
        reader = SettingReader(element.settings, context)
        if "repeat" in element.settings:
            return filter(partial(self._is_shown, element), _repetitions(reader))
        return (reader,) if self._is_shown(element, reader) else ()

    def _is_shown(self, element: Element, reader: SettingReader) -> bool:
        self._budget.count_element()
        return "if" not in element.settings or self._cache.condition(element, reader)

    def _draw_in_box(self, element: Element, reader: SettingReader, box: Box) -> Drawn:
        draw = DRAW.get(element.kind)
        drawn = draw(reader, box, self._draw_context) if draw else self._draw_children(element, reader, box)
        return _transformed(drawn, reader, box) if drawn.items and is_transformed(element) else drawn

    def _draw_children(self, element: Element, reader: SettingReader, box: Box) -> Drawn:
        """A group, a row or a stack."""
        size, to_corner = _size_and_corner(box)
        if element.kind == "group":
            inside = self._cache.draw_each(self._draw, element.children, reader.context, size)
        else:
            inside = self._draw_flow(element, reader, size)
        if not inside.items:
            return inside
        clip = clip_outline(reader, Box(0, 0, *size)) if "clip" in reader.settings else None
        return Drawn((Group(inside.items, to_corner, clip),), inside.fits, inside.strays)

    def _draw_flow(self, flow: Element, reader: SettingReader, size: Size) -> Drawn:
        """The children of a row or a stack, each in the box that it is given there."""
        shown = [(child, each) for child in flow.children for each in self._instances(child, reader.context)]
        children = [(child.kind, each) for child, each in shown]
        boxes = arrange(flow.kind, reader, size, children, self._draw_context)
        return together(
            self._draw_in_box(child, *in_slot(flow, child, each, box))
            for (child, each), box in zip(shown, boxes, strict=True)
            if box
        )


@dataclass(frozen=True, slots=True)
class _Loop(Mapping[str, int]):
    """What expressions know as `loop`: how far a `repeat` has come. Unlike a dict, it can be a cache key."""

    at: int
    length: int

    def __getitem__(self, name: str) -> int:
        return self._members()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._members())

    def __len__(self) -> int:
        return len(self._members())

    def _members(self) -> dict[str, int]:
        at, length = self.at, self.length
        return {"index": at + 1, "index0": at, "length": length, "first": at == 0, "last": at + 1 == length}


def _repetitions(reader: SettingReader) -> Iterator[SettingReader]:
    name, scope = reader.read("as", str, "item"), reader.context.scope
    has_loop = "loop" not in scope or type(scope["loop"]) is _Loop  # a field or a value of that name wins
    given = {name, "loop"} if has_loop else {name}
    # A condition that does not ask about the item also guards the count.
    guard = reader.settings.get("if")
    if guard and given.isdisjoint(names_in(guard.value)) and not reader.flag("if"):
        return
    items: Sequence[Any] = reader.read("repeat", as_repetitions, ())
    for at, item in enumerate(items):
        names = {"loop": _Loop(at, len(items)), name: item} if has_loop else {name: item}
        yield SettingReader(reader.settings, reader.context.including(names))


def turn_of(reader: SettingReader, box: Box) -> Matrix:
    """An element's `flip` and `rotate`, about the middle of its box."""
    angle = reader.number("rotate", 0)
    turn = _FLIPS[reader.choice("flip", *_FLIPS)].then(
        rotation(-angle if MIRRORED in reader.settings else angle)
    )
    return turn.about(box.x + box.width / 2, box.y + box.height / 2)


def _transformed(drawn: Drawn, reader: SettingReader, box: Box) -> Drawn:
    """With its `flip`, `rotate` and `opacity`."""
    turn = flip_in(box).then(turn_of(reader, box)) if FLIPPED in reader.settings else turn_of(reader, box)
    group = Group(drawn.items, turn, opacity=reader.number("opacity", 1, 0, 1))
    return Drawn((group,), drawn.fits, bool(drawn.fits))


def _is_inside(box: Box, parent: Size) -> bool:
    x, y, width, height = box
    return 0 <= x <= x + width <= parent.width + 0.01 and 0 <= y <= y + height <= parent.height + 0.01


@lru_cache(maxsize=1024)
def _size_and_corner(box: Box) -> tuple[Size, Matrix]:
    return Size(box.width, box.height), translation(box.x, box.y)
