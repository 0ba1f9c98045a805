"""Walks a layout's elements: conditions, repeats, groups and transforms."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from cardwright.compose.art.pictures import Pictures
from cardwright.compose.layouts.budget import STEPS_AN_ELEMENT, Budget
from cardwright.compose.layouts.context import Context
from cardwright.compose.layouts.drawn import NOTHING, Drawn, together
from cardwright.compose.layouts.elements import DRAW, is_off_the_face
from cardwright.compose.layouts.flow import arrange, in_slot
from cardwright.compose.layouts.layout_values import LayoutValues
from cardwright.compose.layouts.memos import Memo, Memos
from cardwright.compose.layouts.settings import Reader, SettingError, as_repetitions
from cardwright.compose.layouts.shapes import clip_outline
from cardwright.compose.layouts.studio import Studio
from cardwright.model import limits
from cardwright.model.diagnostics import Report
from cardwright.model.frame import Frame, Group, Item, TextFit
from cardwright.model.geometry import IDENTITY, Matrix, Outline, rotation, scaling, translation
from cardwright.model.layout import Element, Settings
from cardwright.model.units import Box, Size
from cardwright.text import values
from cardwright.text.layout_names import names_in

_FLIPS = {"none": IDENTITY, "horizontal": scaling(-1, 1), "vertical": scaling(1, -1)}
# A PDF stores a drawing of more elements than this once, however many cards show it.
_WORTH_SHARING = 12


class Painter:
    """Draws an element once for each set of values that it uses, so cards share what they have in common."""

    def __init__(self, folder: Path, report: Report, pictures: Pictures | None = None) -> None:
        self.report = report
        self.pictures = pictures or Pictures(folder)
        self._studio, self._budget, self._memos = Studio(self.pictures, report), Budget(report), Memos()
        self._values: dict[int, LayoutValues] = {}
        self._count = 0

    def frame(
        self, elements: Sequence[Element], context: Context, size: Size, cut: Outline | None = None
    ) -> Frame:
        if not elements or self._budget.has_given_up(elements[0].span):
            return Frame(size, (), cut=cut)
        outer_count, self._count = self._count, 0  # a face may show another, as a picture
        self._budget.add_face()
        try:
            with self._budget.allowance() as allowance:
                drawn = self._all(self._memos.of(elements), context, size, outermost=True)
            return Frame(size, drawn.items, drawn.fits, cut)
        except values.OverworkedError:
            self._budget.give_up(elements[0].span)
            return Frame(size, (), cut=cut)
        finally:
            self._budget.settle(allowance)
            self._count = outer_count

    def with_values(self, bare: Context, settings: Settings) -> Context | None:
        """The context with a layout's `values`; None if one fails."""
        if id(settings) not in self._values:
            self._values[id(settings)] = LayoutValues(settings, self._budget, self._studio)
        return self._values[id(settings)].added_to(bare)

    def refuse(self, error: SettingError, context: Context) -> None:
        self._studio.refuse(error, context)

    def _all(self, memos: Sequence[Memo], context: Context, parent: Size, outermost: bool = False) -> Drawn:
        items: list[Item] = []
        fits: list[TextFit] = []
        stamps = context.stamps
        for memo in memos:
            if memo.may_hide and memo.conditions.get(memo.condition_key(stamps)) is False:
                self._count += 1
                continue
            key = parent, memo.drawing_key(stamps)
            if kept := memo.drawings.get(key):
                self._count += kept.elements
                drawn = kept.credited_to(context) if kept.texts else kept.drawn
            else:
                drawn = self._draw_and_keep(memo, key, context, parent, outermost)
            items += drawn.items
            fits += drawn.fits
        self._tally(0)
        return Drawn(tuple(items), tuple(fits))

    def _draw_and_keep(
        self, memo: Memo, key: Hashable, context: Context, parent: Size, outermost: bool
    ) -> Drawn:
        faults, count = self._studio.faults, self._count
        parts, is_on_face = [], memo.confines_text
        try:
            for reader in self._shown(memo, context):
                box, is_inside = memo.box(reader, parent)
                parts.append(self._in_box(memo, reader, box))
                is_on_face = is_on_face and is_inside
        except SettingError as error:
            self.refuse(error, context)
            return NOTHING
        drawn = parts[0] if len(parts) == 1 else together(parts)
        if outermost and not is_on_face and is_off_the_face(drawn, parent):
            self._warn_of_stray(memo.element, parent)
        count = self._count - count or 1
        is_large = count > _WORTH_SHARING and bool(drawn.items)
        if memo.is_full and not is_large:
            return drawn
        # What went wrong is drawn again, so that each card at fault is named.
        if faults == self._studio.faults and not any(map(_is_faulty, drawn.fits)):
            again = Drawn((Group(drawn.items, shared=True),), drawn.fits) if is_large else drawn
            memo.keep(key, again, count, context)
        return Drawn((Group(drawn.items),), drawn.fits) if is_large else drawn

    def _warn_of_stray(self, element: Element, face: Size) -> None:
        message = f"this text runs off the edge, which is at {face.in_mm}"
        hint = "check its `box`: [x, y, width, height], in millimetres from the top left"
        self.report.warning("off-card", element.settings.get("box", element).span, message, hint)

    def _tally(self, count: int) -> None:
        self._count += count
        if self._count > limits.ELEMENTS_A_FACE:
            raise values.OverworkedError

    def _shown(self, memo: Memo, context: Context) -> Iterable[Reader]:
        """The element's settings, once for each time that it is to be drawn."""
        reader = Reader(memo.element.settings, context)
        if memo.repeats:
            return filter(partial(self._is_shown, memo), _repetitions(reader))
        return (reader,) if self._is_shown(memo, reader) else ()

    def _is_shown(self, memo: Memo, reader: Reader) -> bool:
        self._tally(1)
        values.spend(STEPS_AN_ELEMENT)
        key = memo.condition_key(reader.context.stamps)
        if (holds := memo.conditions.get(key)) is None:
            holds = memo.conditions[key] = reader.flag("if", True)
        return holds

    def _in_box(self, memo: Memo, reader: Reader, box: Box) -> Drawn:
        draw = DRAW.get(memo.element.kind)
        drawn = draw(reader, box, self._studio) if draw else self._group(memo, reader, box)
        if not memo.is_transformed or not drawn.items:
            return drawn
        turn = _FLIPS[reader.choice("flip", *_FLIPS)].then(rotation(reader.number("rotate", 0)))
        transform = turn.about(box.x + box.width / 2, box.y + box.height / 2)
        return Drawn((Group(drawn.items, transform, opacity=reader.number("opacity", 1, 0, 1)),), drawn.fits)

    def _group(self, memo: Memo, reader: Reader, box: Box) -> Drawn:
        size, corner = _inside(box)
        if memo.element.kind == "group":
            inside = self._all(memo.children, reader.context, size)
        else:
            inside = self._flow(memo, reader, size)
        if not inside.items:
            return inside
        clip = clip_outline(reader, Box(0, 0, *size)) if "clip" in reader.settings else None
        return Drawn((Group(inside.items, corner, clip),), inside.fits)

    def _flow(self, memo: Memo, reader: Reader, size: Size) -> Drawn:
        flow = memo.element
        shown = [(child, each) for child in memo.children for each in self._shown(child, reader.context)]
        boxes = arrange(flow.kind, reader, size, [(c.element.kind, each) for c, each in shown], self._studio)
        return together(
            self._in_box(child, *in_slot(flow, child.element, each, box))
            for (child, each), box in zip(shown, boxes, strict=True)
            if box
        )


def _repetitions(reader: Reader) -> Iterator[Reader]:
    name = reader.read("as", str, "item")
    # A condition that does not ask about the item also guards the count.
    guard = reader.settings.get("if")
    if guard and name not in names_in(guard.value) and not reader.flag("if"):
        return
    items: Sequence[Any] = reader.read("repeat", as_repetitions, ())
    for item in items:
        yield Reader(reader.settings, reader.context.including({name: item}))


@lru_cache(maxsize=1024)
def _inside(box: Box) -> tuple[Size, Matrix]:
    return Size(box.width, box.height), translation(box.x, box.y)


def _is_faulty(fit: TextFit) -> bool:
    return bool(fit.missing) or fit.overflows
