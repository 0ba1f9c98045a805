"""cardwright's own lines in a game's PO file, where each `{blank}` is written `{{ blank }}`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cardwright.model.diagnostics import Diagnostic, Report, Severity, nearest
from cardwright.model.lines import TranslatedLine, is_line
from cardwright.model.phrases import Phrase, Run, plain_text
from cardwright.model.places import Span
from cardwright.model.translations import Comparison, Key, Message, Pair, TranslationState
from cardwright.model.wording import worded
from cardwright.text.language import punctuated
from cardwright.text.lines import BLANK, LineSet
from cardwright.translate.applying import UNKNOWN_PLACEHOLDER, state_of
from cardwright.translate.catalog import Catalog, Entry
from cardwright.translate.plurals import plurals_of

_PLACEHOLDER = re.compile(r"\{\{\s*([^{}]*?)\s*\}\}")
_ON_PAPER = ("print:", "calibration:")
_NO_FILE = Span(Path("cardwright"))


def line_messages(line_set: LineSet) -> Iterator[Message]:
    for label, line in line_set.lines.items():
        blanks = dict.fromkeys(BLANK.findall(line.plural or line.english))
        notes = (
            f"Optional. {line_set.place} {line.note}".strip(),
            *(f"{{{{ {name} }}}} is {line_set.blanks[name]}." for name in blanks if name in line_set.blanks),
        )
        plural = with_placeholders(line.plural) if line.plural else None
        yield _message(line_set.key(label, line)[0], with_placeholders(line.english), plural, notes)


def line_notes(line: Message, default: Sequence[str] | None) -> list[str]:
    if default is None:
        return list(line.notes)
    return [*line.notes, f"Left empty, it says: {' / '.join(dict.fromkeys(default))}"]


def _message(context: str, source: str, plural: str | None, notes: tuple[str, ...] = ()) -> Message:
    several = Phrase(plural, _NO_FILE, "en") if plural else None
    return Message(context, Phrase(source, _NO_FILE, "en"), several, optional=True, notes=notes)


def with_placeholders(wording: str) -> str:
    return BLANK.sub(r"{{ \1 }}", wording)


def without_placeholders(wording: str) -> str:
    return _PLACEHOLDER.sub(r"{\1}", wording)


def without_lines(catalog: Catalog) -> Catalog:
    return replace(catalog, entries=tuple(entry for entry in catalog.entries if not is_line(entry.context)))


class LineTranslation:
    """The finished lines of a game's PO file. Each is compared with its own `msgid`.

    So a build need not list the lines, and one that cardwright has since reworded is merely not used.
    """

    def __init__(self, catalog: Catalog, language: str, report: Report) -> None:
        self.lines: dict[Key, TranslatedLine] = {}
        self.waivers: dict[Span, frozenset[str]] = {}
        self._language, self._plurals = language, plurals_of(catalog, language)
        self._pairs: list[Pair] = []
        for entry in catalog.live.values():
            if is_line(entry.context) and state_of(entry, self._plurals) is TranslationState.TRANSLATED:
                self._take(entry, report)

    def comparison(self) -> Comparison:
        """Without the glossary, whose terms are the game's."""
        return Comparison(tuple(self._pairs), (), {})

    @property
    def printed(self) -> list[Phrase]:
        """The translations that go on paper, and so need fonts."""
        return [pair.translation for pair in self._pairs if pair.message.context.startswith(_ON_PAPER)]

    def _take(self, entry: Entry, report: Report) -> None:
        pairs = list(self._forms(entry))
        if refusals := [refusal for pair in pairs for refusal in _unknown_placeholders(pair)]:
            report.extend(refusals)
            return
        self._pairs += pairs
        self.waivers |= dict.fromkeys(entry.spans, entry.allowed)
        forms = [self._as_said(form.strip()) for form in entry.forms]
        while not forms[-1]:
            forms.pop()
        key = entry.key[0], without_placeholders(entry.source)
        self.lines[key] = TranslatedLine(self._language, tuple(forms), self._plurals.rule)

    def _forms(self, entry: Entry) -> Iterator[Pair]:
        message = _message(entry.key[0], entry.source, entry.plural)
        all_counts = self._plurals.counts if message.plural else ((),)
        for form, span, counts in zip(entry.forms, entry.spans, all_counts, strict=False):
            if form.strip():
                source = message.plural if message.plural and counts != (1,) else message.source
                yield Pair(message, source, Phrase(form.strip(), span, self._language), counts)

    def _as_said(self, form: str) -> str:
        text = without_placeholders(form).replace("<br>", "\n")
        return plain_text(punctuated([Run(text)], text, self._language))


def _unknown_placeholders(pair: Pair) -> Iterator[Diagnostic]:
    known = _PLACEHOLDER.findall((pair.message.plural or pair.source).wording)
    used = dict.fromkeys(_PLACEHOLDER.findall(pair.translation.wording))
    lost = [name for name in known if name not in used]
    for name in (name for name in used if name not in known):
        meant = lost[0] if len(lost) == 1 else nearest(name, lost or known)
        message = worded("the source text has no placeholder `{{{{ {written} }}}}`", written=name[:80])
        hint = worded("remove it")
        if meant:
            hint = worded("did you mean `{{{{ {meant} }}}}`? Copy it untranslated", meant=meant)
        yield Diagnostic(UNKNOWN_PLACEHOLDER, Severity.ERROR, pair.translation.span, message, hint)
