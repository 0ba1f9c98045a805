"""Words a problem, or a note for translators, in each of the page's languages.

`locales/fr.po` has the French of each template. `en.po` has the few that read otherwise in the terminal.
"""

from contextlib import suppress
from functools import cache
from pathlib import Path
from string import Formatter

from cardwright.model.diagnostics import Diagnostic
from cardwright.model.wording import Wording, worded
from cardwright.preview.backend import Json
from cardwright.text.language_names import name_in
from cardwright.text.po_parser import parse_po

# Starting a language can cause these, and only a change to the game's own files ends them.
_FOR_THE_AUTHOR = ("unused-po-file", "neutral-conventions", "missing-translation")


def problem_words(found: Diagnostic) -> Json:
    """The message and hint, by language. What has no French stays in English; a translator is told so."""
    advice = found.hint
    if found.id in _FOR_THE_AUTHOR and not isinstance(advice, Wording):
        advice = worded("this is for the game's author: {hint}", hint=advice)
    english = {"message": _in_language(found.message, "en"), "hint": _in_language(advice, "en")}
    message, hint = _in_french(found.message), _in_french(advice)
    if found.span.is_in_translation:
        message = message or _in_french(worded("a check says, in English: {text}", text=english["message"]))
        hint = hint or english["hint"]
    return {"en": english, "fr": {"message": message, "hint": hint} if message and hint else english}


def note_words(note: str) -> Json:
    """By language, without French if it has none."""
    french = _in_french(note)
    return {"en": note, "fr": french} if french else {"en": note}


def _in_french(text: str) -> str | None:
    with suppress(KeyError):
        return _in_language(text, "fr") if isinstance(text, Wording) else None
    return None


def _in_language(text: str, language: str) -> str:
    if not isinstance(text, Wording):
        return text
    known, said = _templates(language), ""
    template = known.get(text.template, text.template) if language == "en" else known[text.template]
    for words, name, spec, _ in Formatter().parse(template):
        value = text.values[name] if name else ""
        value = name_in(str(value), language) if name in ("language", "other_language") else value
        filled = _in_language(value, language) if isinstance(value, str) else format(value, spec or "")
        has_comma = isinstance(value, float) and language == "fr"
        said += words + (filled.replace(".", ",") if has_comma else filled)
    return said


@cache
def _templates(language: str) -> dict[str, str]:
    path = Path(__file__).with_name("locales") / f"{language}.po"
    entries, *_ = parse_po(path.read_text(encoding="utf-8").split("\n"), path)
    return {entry.source: entry.forms[0] for entry in entries if entry.source}
