"""Folds the errors of all the texts that lack one font into one, for the terminal and the page."""

from collections.abc import Iterable
from dataclasses import replace

from cardwright.model.diagnostics import Diagnostic
from cardwright.model.wording import worded


def lacks_a_script(found: Diagnostic) -> bool:
    return found.id == "missing-glyph" and "script" in getattr(found.hint, "values", ())


def once_for_a_script(diagnostics: Iterable[Diagnostic]) -> dict[Diagnostic, list[Diagnostic]]:
    """What to show a person, each with all that it stands for: one font mends every text of its script.

    The check reports each text, as a waiver or a build of a few cards concerns only some.
    """
    groups: dict[object, list[Diagnostic]] = {}
    for found in diagnostics:
        key = (found.hint, found.severity) if lacks_a_script(found) else len(groups)
        groups.setdefault(key, []).append(found)
    shown = {}
    for first, *others in groups.values():
        message = first.message
        if count := len({each.span for each in others} - {first.span}):
            message = worded("{message}, here and in {count} more of the texts", message=message, count=count)
        shown[replace(first, message=message) if count else first] = [first, *others]
    return shown
