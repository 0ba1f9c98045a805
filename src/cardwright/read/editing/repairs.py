"""Makes the corrections that reading a file suggests, such as quotes round a text with a colon."""

import re
from pathlib import Path

import yaml

from cardwright.model.diagnostics import InputError
from cardwright.read.editing.nodes import LINE_END, parse
from cardwright.read.yaml import error_hints

_MOST_REPAIRS = 20


def repaired(text: str) -> tuple[str, list[str]] | None:
    """The text as it was meant, and its corrected lines. None unless every mistake has a clear correction."""
    parts = re.split(f"({LINE_END.pattern})", text)
    corrected: dict[int, str] = {}
    for _ in range(_MOST_REPAIRS):
        try:
            parse("".join(parts))
        except InputError as error:
            if not isinstance(error.__cause__, yaml.YAMLError):
                return None
            mistake = error_hints.explain(error.__cause__, Path(), parts[::2])
            if mistake.repaired is None:
                return None
            parts[2 * (mistake.span.line - 1)] = corrected[mistake.span.line] = mistake.repaired
        else:
            return ("".join(parts), list(corrected.values())) if corrected else None
    return None
