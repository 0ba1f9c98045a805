"""Walks a layout's elements: conditions, repeats, groups and transforms."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from cardwright.compose.art.pictures import Pictures
from cardwright.compose.layouts.budget import STEPS_AN_ELEMENT, Budget
from cardwright.compose.layouts.cache import ElementCache, LayoutCache
from cardwright.compose.layouts.context import FaceContext
from cardwright.compose.layouts.draw_context import NOTHING, DrawContext, Drawn, together
from cardwright.compose.layouts.elements import DRAW, is_off_the_face
from cardwright.compose.layouts.flow import arrange, in_slot
from cardwright.compose.layouts.layout_values import LayoutValues
from cardwright.compose.layouts.settings import SettingError, SettingReader, as_repetitions
from cardwright.compose.layouts.shapes import clip_outline
from cardwright.model import limits
from cardwright.model.diagnostics import Report, Severity, Topic, documented
from cardwright.model.frame import Frame, Group, Item, TextFit
from cardwright.model.geometry import IDENTITY, Matrix, Outline, rotation, scaling, translation
from cardwright.model.layout import Element, Settings
from cardwright.model.units import Box, Size
from cardwright.text import values
from cardwright.text.layout_names import names_in

OFF_CARD = documented(
    "off-card",
    Severity.WARNING,
    Topic.PRINTING,
    """Text must lie on its card, not past the edge.

    To let the edge cut a text on purpose, put it in a group with a `clip`.
    """,
)

_FLIPS = {"none": IDENTITY, "horizontal": scaling(-1, 1), "vertical": scaling(1, -1)}
# A PDF stores a drawing of more elements than this once, however many cards show it.
_WORTH_SHARING = 12


class Painter:
    """Draws an element once for each set of values that it uses, so cards share what they have in common."""

    def __init__(self, folder: Path, report: Report, pictures: Pictures | None = None) -> None:
        self.report = report
        self.pictures = pictures or Pictures(folder)
        self._draw_context, self._budget, self._caches = (
            DrawContext(self.pictures, report),
            Budget(report),
            LayoutCache(),
        )
        self._values: dict[int, LayoutValues] = {}
        self._count = 0

    def frame(
        self, elements: Sequence[Element], context: FaceContext, size: Size, cut: Outline | None = None
    ) -> Frame:
        if not elements or self._budget.has_given_up(elements[0].span):
            return Frame(size, (), cut=cut)
        outer_count, self._count = self._count, 0  # a face may show another, as a picture
        self._budget.add_face()
        try:
            with self._budget.allowance() as allowance:
                drawn = self._all(self._caches.of(elements), context, size, outermost=True)
            return Frame(size, drawn.items, drawn.fits, cut)
        except values.BudgetExceededError:
            self._budget.give_up(elements[0].span)
            return Frame(size, (), cut=cut)
        finally:
            self._budget.settle(allowance)
            self._count = outer_count

    def with_values(self, bare: FaceContext, settings: Settings) -> FaceContext | None:
        """The context with a layout's `values`; None if one fails."""
        if id(settings) not in self._values:
            self._values[id(settings)] = LayoutValues(settings, self._budget, self._draw_context)
        return self._values[id(settings)].added_to(bare)

    def refuse(self, error: SettingError, context: FaceContext) -> None:
        self._draw_context.refuse(error, context)

    def _all(
        self, caches: Sequence[ElementCache], context: FaceContext, parent: Size, outermost: bool = False
    ) -> Drawn:
        items: list[Item] = []
        fits: list[TextFit] = []
        keys = context.keys
        for cache in caches:
            if cache.may_hide and cache.conditions.get(cache.condition_key(keys)) is False:
                self._count += 1
                continue
            key = parent, cache.drawing_key(keys)
            if kept := cache.drawings.get(key):
                self._count += kept.elements
                drawn = kept.credited_to(context) if kept.texts else kept.drawn
            else:
                drawn = self._draw_and_keep(cache, key, context, parent, outermost)
            items += drawn.items
            fits += drawn.fits
        self._tally(0)
        return Drawn(tuple(items), tuple(fits))

    def _draw_and_keep(
        self, cache: ElementCache, key: Hashable, context: FaceContext, parent: Size, outermost: bool
    ) -> Drawn:
        faults, count = self._draw_context.faults, self._count
        parts, is_on_face = [], cache.confines_text
        try:
            for reader in self._shown(cache, context):
                box, is_inside = cache.box(reader, parent)
                parts.append(self._in_box(cache, reader, box))
                is_on_face = is_on_face and is_inside
        except SettingError as error:
            self.refuse(error, context)
            return NOTHING
        drawn = parts[0] if len(parts) == 1 else together(parts)
        if outermost and not is_on_face and is_off_the_face(drawn, parent):
            self._warn_of_stray(cache.element, parent)
        count = self._count - count or 1
        is_large = count > _WORTH_SHARING and bool(drawn.items)
        if cache.is_full and not is_large:
            return drawn
        # What went wrong is drawn again, so that each card at fault is named.
        if faults == self._draw_context.faults and not any(map(_is_faulty, drawn.fits)):
            again = Drawn((Group(drawn.items, shared=True),), drawn.fits) if is_large else drawn
            cache.keep(key, again, count, context)
        return Drawn((Group(drawn.items),), drawn.fits) if is_large else drawn

    def _warn_of_stray(self, element: Element, face: Size) -> None:
        message = f"this text runs off the edge, which is at {face.in_mm}"
        hint = "check its `box`: [x, y, width, height], in millimetres from the top left"
        self.report.warning(OFF_CARD, element.settings.get("box", element).span, message, hint)

    def _tally(self, count: int) -> None:
        self._count += count
        if self._count > limits.ELEMENTS_A_FACE:
            raise values.BudgetExceededError

    def _shown(self, cache: ElementCache, context: FaceContext) -> Iterable[SettingReader]:
        """The element's settings, once for each time that it is to be drawn."""
        reader = SettingReader(cache.element.settings, context)
        if cache.repeats:
            return filter(partial(self._is_shown, cache), _repetitions(reader))
        return (reader,) if self._is_shown(cache, reader) else ()

    def _is_shown(self, cache: ElementCache, reader: SettingReader) -> bool:
        self._tally(1)
        values.spend(STEPS_AN_ELEMENT)
        key = cache.condition_key(reader.context.keys)
        if (holds := cache.conditions.get(key)) is None:
            holds = cache.conditions[key] = reader.flag("if", True)
        return holds

    def _in_box(self, cache: ElementCache, reader: SettingReader, box: Box) -> Drawn:
        draw = DRAW.get(cache.element.kind)
        drawn = draw(reader, box, self._draw_context) if draw else self._group(cache, reader, box)
        if not cache.is_transformed or not drawn.items:
            return drawn
        turn = _FLIPS[reader.choice("flip", *_FLIPS)].then(rotation(reader.number("rotate", 0)))
        transform = turn.about(box.x + box.width / 2, box.y + box.height / 2)
        return Drawn((Group(drawn.items, transform, opacity=reader.number("opacity", 1, 0, 1)),), drawn.fits)

    def _group(self, cache: ElementCache, reader: SettingReader, box: Box) -> Drawn:
        size, corner = _inside(box)
        if cache.element.kind == "group":
            inside = self._all(cache.children, reader.context, size)
        else:
            inside = self._flow(cache, reader, size)
        if not inside.items:
            return inside
        clip = clip_outline(reader, Box(0, 0, *size)) if "clip" in reader.settings else None
        return Drawn((Group(inside.items, corner, clip),), inside.fits)

    def _flow(self, cache: ElementCache, reader: SettingReader, size: Size) -> Drawn:
        flow = cache.element
        shown = [(child, each) for child in cache.children for each in self._shown(child, reader.context)]
        boxes = arrange(
            flow.kind, reader, size, [(c.element.kind, each) for c, each in shown], self._draw_context
        )
        return together(
            self._in_box(child, *in_slot(flow, child.element, each, box))
            for (child, each), box in zip(shown, boxes, strict=True)
            if box
        )


def _repetitions(reader: SettingReader) -> Iterator[SettingReader]:
    name = reader.read("as", str, "item")
    # A condition that does not ask about the item also guards the count.
    guard = reader.settings.get("if")
    if guard and name not in names_in(guard.value) and not reader.flag("if"):
        return
    items: Sequence[Any] = reader.read("repeat", as_repetitions, ())
    for item in items:
        yield SettingReader(reader.settings, reader.context.including({name: item}))


@lru_cache(maxsize=1024)
def _inside(box: Box) -> tuple[Size, Matrix]:
    return Size(box.width, box.height), translation(box.x, box.y)


def _is_faulty(fit: TextFit) -> bool:
    return bool(fit.missing) or fit.overflows
