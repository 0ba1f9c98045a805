"""The manual entries of the diagnostics that no check function finds: those raised where they are met."""

from inspect import cleandoc
from typing import NamedTuple

from cardwright.model.diagnostics import Severity


class CheckInfo(NamedTuple):
    """An id in the manual. A `firm` one's errors leave nothing sound to print, and cannot be lowered."""

    id: str
    severity: Severity
    manual: str
    firm: bool = False

    @property
    def summary(self) -> str:
        return " ".join(self.manual.partition("\n\n")[0].split())


def error(id: str, manual: str) -> CheckInfo:
    return CheckInfo(id, Severity.ERROR, cleandoc(manual), firm=True)


def warning(id: str, manual: str, *, or_error: bool = False) -> CheckInfo:
    return CheckInfo(id, Severity.WARNING, cleandoc(manual), firm=or_error)
