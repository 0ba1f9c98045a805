"""What drawing an element needs, and what it gives."""

from collections.abc import Iterable

from cardwright.compose.art.pictures import Pictures
from cardwright.compose.layouts.context import FaceContext
from cardwright.compose.layouts.settings import SettingError
from cardwright.model.diagnostics import CheckId, InputError, Report
from cardwright.model.frame import Item, TextFit
from cardwright.model.places import Span
from cardwright.model.records import record


class DrawContext:
    """The pictures and the report that drawing uses. `problems` counts what has been reported."""

    def __init__(self, pictures: Pictures, report: Report) -> None:
        self.pictures, self.report = pictures, report
        self.problems = 0

    def warn(self, id: CheckId, span: Span, cause: InputError) -> None:
        self.problems += 1
        self.report.warning(id, span, cause.message, cause.hint)

    def report_error(self, error: SettingError, context: FaceContext) -> None:
        self.problems += 1
        span = error.setting.span if error.in_layout else context.blame(error.setting)
        self.report.error(error.id, span, error.cause.message, error.cause.hint)


@record
class Drawn:
    """What was drawn: the items, and how each text among them fitted its box.

    It `strays` if the box of a text is turned, or reaches out of the box around it.
    """

    items: tuple[Item, ...] = ()
    fits: tuple[TextFit, ...] = ()
    strays: bool = False


NOTHING = Drawn()


def together(parts: Iterable[Drawn]) -> Drawn:
    items: list[Item] = []
    fits: list[TextFit] = []
    strays = False
    for part in parts:
        items += part.items
        fits += part.fits
        strays |= part.strays
    return Drawn(tuple(items), tuple(fits), strays)
