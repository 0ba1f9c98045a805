"""The cache of what a layout's elements have drawn, by the values that they use."""

from collections.abc import Hashable, Sequence

from cardwright.compose.layouts.cache_keys import key_maker
from cardwright.compose.layouts.context import FaceContext
from cardwright.compose.layouts.draw_context import Drawn
from cardwright.compose.layouts.settings import SettingReader
from cardwright.model.layout import Element
from cardwright.model.places import Span
from cardwright.model.records import record
from cardwright.model.units import Box, Size
from cardwright.text.layout_names import names_in
from cardwright.text.values import Translated

# An element that has looked this many ways differs on every card, as a title does.
_MOST_DRAWINGS = 512


@record
class CachedDrawing:
    """A drawing of `elements` elements. `texts` are the name and the place of each text that it used."""

    drawn: Drawn
    elements: int
    texts: list[tuple[str, Span]]

    def credited_to(self, context: FaceContext) -> Drawn:
        """The drawing, with the fit of each text put down to this card's."""
        card = context.card.base_id if context.card else None
        fits = []
        for fit in self.drawn.fits:
            for name, span in self.texts:
                if span == fit.span:
                    fit = fit.of(context.scope[name].phrase.span, fit.card and card)
                    break
            fits.append(fit)
        return Drawn(self.drawn.items, tuple(fits))


class ElementCache:
    """One element's drawings, boxes and conditions. Each has its own key, from the names that it uses."""

    def __init__(self, element: Element, children: Sequence["ElementCache"]) -> None:
        self.element, self.children = element, children
        own = {name: names_in(setting.value) for name, setting in element.settings.items()}
        names = frozenset[str]().union(*own.values(), *(child.names for child in children))
        self.names: list[str] = sorted(names, reverse=True)
        self.drawing_key = key_maker(names)
        self.drawings: dict[Hashable, CachedDrawing] = {}
        self._box_key = key_maker(own.get("box", ()))
        self._boxes: dict[Hashable, tuple[Box, bool]] = {}
        self.condition_key = key_maker(own.get("if", ()))
        self.conditions: dict[Hashable, bool] = {}
        self.repeats = "repeat" in own
        # Then the condition alone can tell that there is nothing to draw.
        self.may_hide = "if" in own and not self.repeats
        self.is_transformed = not own.keys().isdisjoint(("rotate", "flip", "opacity"))
        lettered = [child for child in children if child.has_text]
        self.has_text: bool = element.kind == "text" or bool(lettered)
        self.has_box: bool = "box" in own
        # Then any text that fits lies inside this element's own box.
        self.confines_text: bool = not self.is_transformed and all(
            child.confines_text and not child.has_box for child in lettered
        )

    @property
    def is_full(self) -> bool:
        return len(self.drawings) >= _MOST_DRAWINGS

    def box(self, reader: SettingReader, parent: Size) -> tuple[Box, bool]:
        """The element's box, and whether it lies within its parent's."""
        key = parent, self._box_key(reader.context.keys)
        if (known := self._boxes.get(key)) is None:
            x, y, width, height = box = reader.box(parent)
            is_inside = 0 <= x <= x + width <= parent.width and 0 <= y <= y + height <= parent.height
            known = self._boxes[key] = box, is_inside
        return known

    def keep(self, key: Hashable, drawn: Drawn, elements: int, context: FaceContext) -> None:
        texts = [
            (name, value.phrase.span)
            for name in (self.names if drawn.fits else ())
            if type(value := context.scope.get(name)) is Translated
        ]
        self.drawings[key] = CachedDrawing(drawn, elements, texts)


class LayoutCache(dict[Element, ElementCache]):
    def __missing__(self, element: Element) -> ElementCache:
        cache = self[element] = ElementCache(element, self.of(element.children))
        return cache

    def of(self, elements: Sequence[Element]) -> list[ElementCache]:
        return list(map(self.__getitem__, elements))
