"""Says a line in a language: as the game's PO file has it, else as it is shipped, else in English."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache
from gettext import c2py
from pathlib import Path
from typing import NamedTuple

from cardwright.model.diagnostics import UsageError
from cardwright.model.lines import Line, TranslatedLine, TranslatedLines
from cardwright.model.phrases import language_tag
from cardwright.model.translations import Key

BLANK = re.compile(r"\{(\w+)\}")
LOCALES = Path(__file__).with_name("locales")

_ENGLISH_RULE = "n != 1"
_PLURAL_RULE = re.compile(r"\bplural\s*=\s*([^;\n]+)")

_compiled = cache(c2py)


class LineSet(NamedTuple):
    """The lines of one `kind`, by label. `place` tells translators where they show.

    `blanks` says what each blank stands for. `locales` are folders of `<language>.po` files, whose
    `msgctxt` is the label; a later folder takes priority. `names` are the labels of those lines
    that are the game's own words, and so need not be English.
    """

    kind: str
    place: str
    lines: Mapping[str, Line]
    blanks: Mapping[str, str]
    locales: Sequence[Path]
    names: Collection[str] = ()

    def key(self, label: str, line: Line) -> Key:
        return f"{self.kind}:{label}", line.english

    def shipped(self, language: str) -> dict[Key, TranslatedLine]:
        return {
            (f"{self.kind}:{label}", english): translated
            for folder in self.locales
            for (label, english), translated in _translations(folder, language).items()
        }


class Lines:
    """One set of lines in one language. `own` are the translations in the game's PO file.

    `language` is English if none of them is translated.
    """

    def __init__(self, line_set: LineSet, language: str, own: TranslatedLines | None = None) -> None:
        self._set = line_set
        self._translated = {**line_set.shipped(language), **(own or {})}
        is_translated = any(context.startswith(f"{line_set.kind}:") for context, _ in self._translated)
        self.language = language if is_translated else "en"

    def say(self, label: str, /, **blanks: object) -> str:
        return with_blanks(self.wording(label, blanks.get("number")), blanks)

    def wording(self, label: str, number: object = None, line: Line | None = None) -> str:
        """The form for `number`, with its blanks unfilled. `line` is for a label that the set lacks."""
        _, forms, rule = self._in_language(label, line)
        if len(forms) > 1 and isinstance(number, int):
            with suppress(IndexError, ArithmeticError):  # a form for millions may be left out
                return forms[int(_compiled(rule)(abs(number)))] or forms[-1]
        return forms[-1]

    def language_of(self, label: str) -> str:
        return self._in_language(label, None).language

    def _in_language(self, label: str, line: Line | None) -> TranslatedLine:
        line = line or self._set.lines[label]
        forms = (line.english,) if line.plural is None else (line.english, line.plural)
        return self._translated.get(self._set.key(label, line)) or TranslatedLine("en", forms, _ENGLISH_RULE)


def with_blanks(wording: str, blanks: Mapping[str, object]) -> str:
    # `str.format` would let a stranger's game reach into Python objects.
    return BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), wording)


def lines_in(folder: Path) -> dict[str, Line]:
    """The lines that a folder's PO and POT files name, by label."""
    return {label: line for path in sorted(folder.glob("*.po*")) for label, line in _read(path)[0].items()}


def _translations(folder: Path, language: str) -> dict[Key, TranslatedLine]:
    """Those for `fr_CA` take priority over those for `fr`."""
    names = dict.fromkeys((language_tag(language).partition("-")[0], language.replace("-", "_")))
    return {key: each for name in names for key, each in _read(folder / f"{name}.po")[1].items()}


@cache
def _read(path: Path) -> tuple[dict[str, Line], dict[Key, TranslatedLine]]:
    """The lines of a shipped file, and its finished translations."""
    if path.suffix not in (".po", ".pot") or not path.is_file():
        return {}, {}
    from cardwright.text.po_parser import parse_po

    entries, _, _, faults = parse_po(path.read_text(encoding="utf-8-sig").split("\n"), path)
    if faults:
        span, fault = faults[0]
        raise UsageError(f"{path}:{span.line}: {fault.message}; {fault.hint}.")
    declared = (_PLURAL_RULE.search(entry.forms[0]) for entry in entries if not entry.source)
    rule = next((found[1] for found in declared if found), _ENGLISH_RULE)
    live = [entry for entry in entries if entry.context and not entry.obsolete]
    finished = (entry for entry in live if all(entry.forms) and not entry.fuzzy)
    return (
        {entry.key[0]: Line(entry.source, " ".join(entry.notes), entry.plural) for entry in live},
        {entry.key: TranslatedLine(path.stem, entry.forms, rule) for entry in finished},
    )
