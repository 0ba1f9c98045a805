"""The painter's cache: an element is drawn once for each set of the values that it uses.

Cards share their backs and ornaments that way. `NoCache` shows what each method must give.
"""

from collections.abc import Callable, Hashable, Sequence

from cardwright.compose.layouts.budget import Budget
from cardwright.compose.layouts.cache_keys import key_maker
from cardwright.compose.layouts.context import FaceContext
from cardwright.compose.layouts.draw_context import DrawContext, Drawn, together
from cardwright.compose.layouts.settings import SettingReader
from cardwright.model.frame import Group, Item, TextFit
from cardwright.model.layout import Element
from cardwright.model.places import Span
from cardwright.model.records import record
from cardwright.model.units import Box, Size
from cardwright.text.layout_names import names_in
from cardwright.text.values import Translated

# An element with this many drawings differs on every card, as a title does, so no more are kept.
_MOST_DRAWINGS = 512
# A PDF stores a drawing of more elements than this once, however many cards show it.
_WORTH_SHARING = 12

DrawElement = Callable[[Element, FaceContext, Size], Drawn]


class NoCache:
    """Stands in for the cache when it is off: it does all the work every time."""

    def draw_each(
        self, draw: DrawElement, elements: Sequence[Element], context: FaceContext, parent: Size
    ) -> Drawn:
        return together(draw(element, context, parent) for element in elements)

    def condition(self, element: Element, reader: SettingReader) -> bool:
        return reader.flag("if")

    def box(self, element: Element, reader: SettingReader, parent: Size) -> Box:
        return reader.box(parent)


class LayoutCache(NoCache):
    """The drawings, conditions and boxes of one game's elements."""

    def __init__(self, budget: Budget, draw_context: DrawContext) -> None:
        self._budget, self._draw_context = budget, draw_context
        self._caches = _ElementCaches()

    def draw_each(
        self, draw: DrawElement, elements: Sequence[Element], context: FaceContext, parent: Size
    ) -> Drawn:
        items: list[Item] = []
        fits: list[TextFit] = []
        keys, budget, strays = context.keys, self._budget, False
        for cache in map(self._caches.__getitem__, elements):
            if cache.may_hide and cache.conditions.get(cache.condition_key(keys)) is False:
                budget.elements += 1
                continue
            key = parent, cache.drawing_key(keys)
            if cached := cache.drawings.get(key):
                budget.elements += cached.elements
                drawn = cached.for_card(context) if cached.texts else cached.drawn
            else:
                drawn = self._draw_and_keep(draw, cache, key, context, parent)
            items += drawn.items
            if drawn.fits:
                fits += drawn.fits
                strays |= drawn.strays
        budget.check_elements()
        return Drawn(tuple(items), tuple(fits), strays)

    def condition(self, element: Element, reader: SettingReader) -> bool:
        cache = self._caches[element]
        key = cache.condition_key(reader.context.keys)
        if (holds := cache.conditions.get(key)) is None:
            holds = cache.conditions[key] = reader.flag("if")
        return holds

    def box(self, element: Element, reader: SettingReader, parent: Size) -> Box:
        cache = self._caches[element]
        key = parent, cache.box_key(reader.context.keys)
        if (box := cache.boxes.get(key)) is None:
            box = cache.boxes[key] = reader.box(parent)
        return box

    def _draw_and_keep(
        self, draw: DrawElement, cache: "_ElementCache", key: Hashable, context: FaceContext, parent: Size
    ) -> Drawn:
        problems_before, elements_before = self._draw_context.problems, self._budget.elements
        drawn = draw(cache.element, context, parent)
        elements = self._budget.elements - elements_before or 1
        is_large = elements > _WORTH_SHARING and bool(drawn.items)
        if len(cache.drawings) >= _MOST_DRAWINGS and not is_large:
            return drawn
        # A drawing with a problem is not kept, so that the problem is reported for each card that has it.
        if problems_before == self._draw_context.problems and not any(map(_has_problem, drawn.fits)):
            kept = Drawn((Group(drawn.items, shared=True),), drawn.fits, drawn.strays) if is_large else drawn
            cache.drawings[key] = _CachedDrawing(kept, elements, cache.texts(context) if drawn.fits else [])
        return Drawn((Group(drawn.items),), drawn.fits, drawn.strays) if is_large else drawn


@record
class _CachedDrawing:
    """A drawing, the number of elements in it, and the name and place of each text that it used."""

    drawn: Drawn
    elements: int
    texts: list[tuple[str, Span]]

    def for_card(self, context: FaceContext) -> Drawn:
        """The drawing for another card with the same texts. Their fits point at that card's own lines."""
        card = context.card.base_id if context.card else None
        fits = []
        for fit in self.drawn.fits:
            for name, span in self.texts:
                if span == fit.span:
                    fit = fit.of(context.scope[name].phrase.span, fit.card and card)
                    break
            fits.append(fit)
        return Drawn(self.drawn.items, tuple(fits), self.drawn.strays)


class _ElementCache:
    """One element's drawings, boxes and conditions. Each has its own key, from the names that it uses."""

    def __init__(self, element: Element, children: Sequence["_ElementCache"]) -> None:
        self.element = element
        uses = {name: names_in(setting.value) for name, setting in element.settings.items()}
        names = frozenset[str]().union(*uses.values(), *(child.names for child in children))
        self.names: list[str] = sorted(names, reverse=True)
        self.drawing_key = key_maker(names)
        self.drawings: dict[Hashable, _CachedDrawing] = {}
        self.box_key = key_maker(uses.get("box", ()))
        self.boxes: dict[Hashable, Box] = {}
        self.condition_key = key_maker(uses.get("if", ()))
        self.conditions: dict[Hashable, bool] = {}
        # Whether the condition alone can tell that there is nothing to draw.
        self.may_hide = "if" in uses and "repeat" not in uses

    def texts(self, context: FaceContext) -> list[tuple[str, Span]]:
        """The name and place of each translatable text that the element uses."""
        return [
            (name, value.phrase.span)
            for name in self.names
            if type(value := context.scope.get(name)) is Translated
        ]


class _ElementCaches(dict[Element, _ElementCache]):
    """The cache of each element, made when it is first looked up."""

    def __missing__(self, element: Element) -> _ElementCache:
        cache = self[element] = _ElementCache(element, [self[child] for child in element.children])
        return cache


def _has_problem(fit: TextFit) -> bool:
    return bool(fit.missing) or fit.overflows
