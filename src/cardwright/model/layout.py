"""A layout after reading: inheritance, styles and parts resolved, expressions still to evaluate."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cardwright.model.diagnostics import Severity, Topic, documented
from cardwright.model.places import Span
from cardwright.model.records import record

BAD_LAYOUT = documented(
    "bad-layout",
    Severity.ERROR,
    Topic.FILES,
    "A layout must exist, draw something, and use only parts that it has, in no circle.",
)


class Setting(NamedTuple):
    """The value of one setting in a layout, and where it was written."""

    value: Any
    span: Span


Settings = Mapping[str, Setting]

# In a right-to-left language, these mark the settings of an element whose place is mirrored,
# and of one whose drawing is too.
MIRRORED, FLIPPED = "mirrored", "flipped"


@record
class Element:
    """One thing to draw. Its content is the setting named after its kind."""

    kind: str
    span: Span
    settings: Settings
    children: tuple["Element", ...] = ()


@record
class Layout:
    """The design of a card, board, piece or rulebook.

    `outline` holds `size`, `orientation`, `shape` and `radius`. A card may lack any of the `fields`.
    `bundled_uses` pairs each setting with the names that it uses in the bundled layouts that this extends.
    One that `mirrors` is drawn from the right in a language that reads that way.
    """

    span: Span
    outline: Settings
    values: Settings
    front: tuple[Element, ...]
    back: tuple[Element, ...]
    track: Settings
    flow: Settings
    styles: Mapping[str, Settings]
    fields: frozenset[str] = frozenset()
    bundled_uses: frozenset[tuple[str, str]] = frozenset()
    mirrors: bool = False

    @property
    def size(self) -> Setting:
        return self.outline["size"]
