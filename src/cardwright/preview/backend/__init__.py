"""The work behind the preview's page. Each action returns plain data, ready to be sent as JSON."""

from collections.abc import Sequence
from typing import Any

from cardwright.model.diagnostics import Diagnostic, is_failure

Json = dict[str, Any]


class RefusalError(Exception):
    """A request that cannot be met. `code` lets the page say so in its own language."""

    def __init__(self, code: str, message: str = "", hint: str = "") -> None:
        super().__init__(code, message, hint)
        self.code, self.message, self.hint = code, message, hint

    @classmethod
    def of_errors(cls, diagnostics: Sequence[Diagnostic]) -> "RefusalError":
        first = next((found for found in diagnostics if is_failure([found])), diagnostics[0])
        return cls("has-errors", f"{first.span.file.name}:{first.span.line}: {first.message}", first.hint)
