"""The source lines that diagnostics point at."""

from pathlib import Path

from cardwright.files.reading import read_text
from cardwright.model.diagnostics import Report
from cardwright.model.places import Span


class Excerpts:
    def __init__(self) -> None:
        self._lines: dict[Path, list[str]] = {}

    def line(self, span: Span) -> str:
        """Nothing for a span without length: it stands for a whole file, perhaps one that may not be read."""
        if not span.length:
            return ""
        if span.file not in self._lines:
            self._lines[span.file] = (read_text(span.file, Report()) or "").split("\n")
        lines = self._lines[span.file]
        return lines[span.line - 1] if span.line <= len(lines) else ""
