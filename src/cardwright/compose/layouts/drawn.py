"""What drawing an element gives."""

from collections.abc import Iterable

from cardwright.model.frame import Item, TextFit
from cardwright.model.records import record


@record
class Drawn:
    items: tuple[Item, ...] = ()
    fits: tuple[TextFit, ...] = ()


NOTHING = Drawn()


def together(parts: Iterable[Drawn]) -> Drawn:
    items: list[Item] = []
    fits: list[TextFit] = []
    for part in parts:
        items += part.items
        fits += part.fits
    return Drawn(tuple(items), tuple(fits))
