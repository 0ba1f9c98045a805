"""Each language's own quotation marks, and French spacing."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from cardwright.model.phrases import LanguageCode, Run, parsed_code
from cardwright.text.language import NO_BREAK_SPACE

_NARROW_SPACE = "\u202f"
_ICON = "\ufffc"
_QUOTES = {
    "«»": "ar be ca de_CH el es eu fa fr gl hy it kk nb nn no pt_PT ru sq uk",
    "„“": "bg cs de et is ka lt mk sk sl sr",
    "„”": "hr hu pl ro",
    "””": "fi sv",
    "「」": "ja zh_Hant zh_HK zh_TW",
    '""': "he",
}
# A mark that follows a figure and opens nothing is an inch, as in `12"`.
_QUOTED = re.compile(r'(?<![0-9A-Za-z])"([^"]+)"')
_FRENCH_SPACE = re.compile(
    r"(?<=«)(?: |(?=\S))|(?: |(?<=\S))(?=»)| (?=:)|(?<=[\w»)])(?=:(?:\s|$))"
    r"|(?P<narrow> (?=[;?!])|(?<=[\w»)])(?=[;?!]+(?:[\s»)]|$)))"
)
_FRENCH_SIGN = re.compile("[«»:;?!]")

_Edit = tuple[int, int, str]


def punctuated(runs: Sequence[Run], text: str, language: str, translated: bool) -> Sequence[Run]:
    """Pairs of straight quotes become the language's own, and French punctuation keeps to its word.

    `text` is that of all the runs. English has straight quotes too, so an English source keeps its own.
    """
    if '"' in text and (translated or _names(language)[-1] != "en"):
        runs = _edited(runs, _quotation_marks(_whole(runs), language))
        text = _whole(runs)
    if _names(language)[-1] == "fr" and _FRENCH_SIGN.search(text):
        runs = _edited(runs, _french_spaces(_whole(runs), canadian="fr_CA" in _names(language)))
    return runs


@cache
def _names(language: str) -> tuple[str, ...]:
    """From the most particular to the bare language."""
    code = parsed_code(language) or LanguageCode(language)
    return (*(f"{code.base}_{detail}" for detail in (code.script, code.region) if detail), code.base)


def _quotation_marks(text: str, language: str) -> Iterator[_Edit]:
    own = (marks for name in _names(language) for marks, users in _QUOTES.items() if name in users.split())
    marks = next(own, "“”")
    for quoted in _QUOTED.finditer(text):
        yield quoted.start(), quoted.start() + 1, marks[0]
        yield quoted.end() - 1, quoted.end(), marks[1]


def _french_spaces(text: str, *, canadian: bool) -> Iterator[_Edit]:
    for space in _FRENCH_SPACE.finditer(text):
        if space["narrow"] is None:
            yield *space.span(), NO_BREAK_SPACE
        elif space["narrow"] or not canadian:
            yield *space.span(), _NARROW_SPACE


def _whole(runs: Sequence[Run]) -> str:
    return "".join(_ICON if run.icon else run.text for run in runs)


def _edited(runs: Sequence[Run], edits: Iterator[_Edit]) -> list[Run]:
    """Each edit replaces one character, or goes in before one, of the runs taken as a whole."""
    characters = list(_whole(runs))
    for start, end, text in edits:
        if end > start:
            characters[start] = text
        elif characters[start] == _ICON:
            characters[start - 1] += text
        else:
            characters[start] = text + characters[start]
    result, at = [], 0
    for run in runs:
        end = at + (1 if run.icon else len(run.text))
        result.append(run if run.icon else run._replace(text="".join(characters[at:end])))
        at = end
    return result
