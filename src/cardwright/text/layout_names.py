"""Which names a layout's expressions use."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from cardwright.model.layout import Element, Layout, Setting, Settings
from cardwright.model.places import Span
from cardwright.text.expressions import expressions_in

_NOT_FIELDS = frozenset({"item", "low_ink"})
_VERSION = re.compile(r"""[.'"]\s*version\b""")


def names_in(value: Any) -> frozenset[str]:
    return frozenset(name for found in expressions_in(value) for name in found.names)


def names_in_settings(settings: Settings) -> frozenset[str]:
    return names_in([setting.value for setting in settings.values()])


def fields_used(layout: Layout) -> frozenset[str]:
    """Of a card. Its own values hide the fields of the same name, unless it declares those too."""
    hidden = (layout.values.keys() | _NOT_FIELDS) - layout.fields
    # A text may name any style. Those of a layout from another folder are there for its own elements.
    settings = (setting for style in layout.styles.values() for setting in style.values())
    own_styles = [each for each in settings if each.span.file.is_relative_to(layout.span.file.parent)]
    return names_behind(layout, layout.front + layout.back, own_styles) - hidden


def names_behind(layout: Layout, elements: Sequence[Element], more: Iterable[Setting] = ()) -> frozenset[str]:
    """Those that the elements use, directly or through values; but no function, and none that `as` gives."""
    waiting = [*settings_of(elements), *layout.outline.values(), *more]
    found: set[str] = set()
    given = {element.settings["as"].value for element in _within(elements) if "as" in element.settings}
    while waiting:
        for each in expressions_in(waiting.pop().value):
            new = each.names - each.called - found
            found |= new
            waiting += (layout.values[name] for name in new if name in layout.values)
    return frozenset(found - given)


def may_print_version(layout: Layout) -> bool:
    """Whether any of its expressions might read `game.version`."""
    groups = (layout.outline, layout.values, *layout.styles.values())
    settings = [*settings_of(layout.front + layout.back), *(each for own in groups for each in own.values())]
    return any(_VERSION.search(found.source) for found in expressions_in([each.value for each in settings]))


def settings_of(elements: Iterable[Element]) -> list[Setting]:
    return [setting for element in _within(elements) for setting in element.settings.values()]


def name_uses(layout: Layout) -> Iterator[tuple[str, str, Span]]:
    """Each name that a value or an element's setting uses, after that setting's own name."""
    for settings in (layout.values, *(each.settings for each in _within(layout.front + layout.back))):
        for key, (value, span) in settings.items():
            yield from ((key, name, span) for name in sorted(names_in(value)))


def text_settings(layout: Layout) -> list[Setting]:
    """What each text element prints."""
    elements = _within(layout.front + layout.back)
    return [element.settings["text"] for element in elements if element.kind == "text"]


def names_printed(layout: Layout) -> frozenset[str]:
    """Those that a text element prints whole, as in `text: "{{ flavour }}"`."""
    texts = [setting.value for setting in text_settings(layout)]
    return frozenset(found.source for found in expressions_in(texts) if found.source in found.names)


def _within(outermost: Iterable[Element]) -> Iterator[Element]:
    seen: set[Element] = set()

    def walk(elements: Iterable[Element]) -> Iterator[Element]:
        for element in elements:
            if element not in seen:
                seen.add(element)
                yield element
                yield from walk(element.children)

    return walk(outermost)
