"""Each language's conventions: its name and direction, numbers, durations, plurals, case and punctuation."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from gettext import c2py
from typing import TYPE_CHECKING

from cardwright.model.diagnostics import InputError
from cardwright.model.patterns import lazy_pattern
from cardwright.model.phrases import PSEUDO, CountedWord, LanguageCode, Phrase, Run, parsed_code
from cardwright.model.units import Duration

if TYPE_CHECKING:
    from babel import Locale


NO_BREAK_SPACE = "\u00a0"
_RIGHT_TO_LEFT_SCRIPTS = "Adlm Arab Armi Avst Hebr Mand Nkoo Phli Phnx Rohg Samr Syrc Thaa"
_ACCENTS = str.maketrans("aceinosuyzACEINOSUYZ", "áçéíñóšúýžÁÇÉÍÑÓŠÚÝŽ")


_compiled = cache(c2py)

_DOTTED_I = lazy_pattern(r"(tr|az|crh|tt)([-_]|$)")
_GREEK_WORD = lazy_pattern("[\u0370-\u03ff\u1f00-\u1fff][\u0300-\u03ff\u1f00-\u1fff]*")
_GREEK_ACCENTS = lazy_pattern("[\u0300\u0301\u0313\u0314\u0342]")
# An accent on the first of two vowels parts them. In capitals, two dots on the second do.
_PARTED_VOWELS = lazy_pattern("(?<=[αεοΑΕΟ])\u0301([ιυ])(?!\u0308)")
# The micro sign is a unit, and Georgian has no capitals in running text.
_CHANGING = lazy_pattern("[^µ\u10d0-\u10ff]+")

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
_QUOTED = lazy_pattern(r'(?<![0-9A-Za-z¼-¾⅐-⅞])"([^"]+)"')
# Code keeps its straight marks: what is between backticks, and a line such as `print("Hi")` or `a = 'b'`.
_CODE = lazy_pattern(r"""`[^`\n]+`|^.*?(?:\w[(\[]["']|= ?["']|\{ ?["']|\\[nt]["']).*""", re.MULTILINE)
_ELIDED = r"(?:\d\ds?|em|tis|twas|til|cause|bout|[nst])\b"
_SINGLE_MARKS = lazy_pattern(
    rf"(?<![\w'])(?P<quoted>'(?!{_ELIDED})(?=\S)(?:[^'\n]|(?<=\w)'(?=\w)){{1,400}}(?<=\S)'(?!\w))"
    # After a figure it is a foot or a minute, as in `5'`, but for `the 1990's`.
    rf"|(?<=[^\W\d_¼-¾⅐-⅞]|[.)\ufffc])'(?!')|(?<=\d)'(?=s\b)|(?<![\w'])'(?=\w)",
    re.IGNORECASE,
)
# In these, the mark is a letter or a sign of its own.
_WITHOUT_APOSTROPHES = ("gn", "haw", "he", "sm", "to", "uz", "yi")
_FRENCH_SPACE = lazy_pattern(
    r"(?<=«)(?: |(?=\S))|(?: |(?<=\S))(?=»)| (?=:)|(?<=[\w»)\ufffc])(?=:(?:\s|$))"
    r"|(?P<narrow> (?=[;?!])|(?<=[\w»)\ufffc])(?=[;?!]+(?:[\s»)]|$)))"
)
_FRENCH_SIGN = lazy_pattern("[«»:;?!]")
# The words that may not end a line.
_ONE_LETTER_WORDS = {"cs": "aikosuvz", "pl": "aiouwz", "sk": "aikosuvz"}

_Edit = tuple[int, int, str]


@cache
def locale(language: str) -> "Locale":
    """The conventions of a code such as `fr`, `pt-BR` or `sr@latin`, or the nearest that Unicode has.

    A language that Unicode does not describe counts as English does. See `has_conventions`.
    """
    from babel import Locale

    return _described(language) or Locale("en")


@cache
def has_conventions(language: str) -> bool:
    """Whether Unicode describes this language in this script. If not, its durations print as symbols."""
    found, code = _described(language), _code(language)
    return found is not None and code.script in ("", found.script or _usual_script(found.language))


def is_right_to_left(language: str) -> bool:
    code, found = _code(language), _described(language)
    usual = (found.script or _usual_script(found.language)) if found else _usual_script(code.base)
    return (code.script or usual) in _RIGHT_TO_LEFT_SCRIPTS.split()


def language_name(language: str) -> str:
    """In the language's own words, or else in English."""
    if language == PSEUDO:
        return language
    code = _code(language)
    if has_conventions(language):
        name, details = locale(language).get_display_name(), code.variants
    else:
        name = locale("en").languages.get(code.base)
        details = (locale("en").scripts.get(code.script, code.script), code.region, *code.variants)
    return f"{name} ({', '.join(filter(None, details))})".removesuffix(" ()") if name else language


@cache
def _names(language: str) -> tuple[str, ...]:
    """From the most particular to the bare language."""
    code = parsed_code(language) or LanguageCode(language)
    return (*(f"{code.base}_{detail}" for detail in (code.script, code.region) if detail), code.base)


def _code(language: str) -> LanguageCode:
    if code := parsed_code("en" if language == PSEUDO else language):
        return code
    raise _no_language(language)


def _no_language(language: str) -> InputError:
    return InputError(f"`{language}` is not a language code", "use one such as `en`, `fr` or `pt_BR`")


@cache
def _described(language: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    base, script, region, _ = _code(language)
    for parts in ((base, script, region), (base, script), (base,)):
        with suppress(UnknownLocaleError, ValueError):
            found = Locale.parse("_".join(filter(None, parts)))
            if base != "und":
                return found
    # Two letters that name no language are a country's, such as `jp`.
    if len(base) == 2 and not _usual_script(base):
        raise _no_language(language)
    return None


def _usual_script(base: str) -> str:
    from babel.core import get_global

    likely = parsed_code(get_global("likely_subtags").get(base, ""))
    return likely.script if likely else ""


@lru_cache(maxsize=4096)
def format_number(value: float, language: str) -> str:
    if isinstance(value, int) and abs(value) < 10_000:
        return str(value)  # a year or a serial number takes no separator
    from babel.numbers import format_decimal

    return format_decimal(value, locale=locale(language))


@lru_cache(maxsize=1024)
def format_duration(duration: Duration, language: str, short: bool = False) -> str:
    from babel.units import format_unit

    words = locale(language) if has_conventions(language) else "root"
    parts = (
        format_unit(amount, f"duration-{unit}", "short" if short else "long", locale=words)
        for unit, amount in duration.parts.items()
    )
    text = " ".join(part.replace(" ", NO_BREAK_SPACE) for part in parts)
    return accented(text) if language == PSEUDO else text


def plural_form(word: CountedWord, count: float, language: str) -> Phrase:
    category = locale(language).plural_form
    if word.plural_rule is None:
        return word.forms.get(category(abs(count)), word.forms["other"])
    whole = int(abs(count))
    if whole != abs(count):
        # gettext counts whole things: a fraction goes with one that Unicode treats alike, if any.
        whole = next((n for n in range(200, 0, -1) if category(n) == category(abs(count))), 2)
    try:
        return word.forms[str(_compiled(word.plural_rule)(whole))]
    except (KeyError, ArithmeticError):  # a form for millions may be left empty
        return list(word.forms.values())[-1]


def accented(text: str) -> str:
    """As the pseudo language writes it."""
    return text.translate(_ACCENTS)


def upper_case(text: str, language: str) -> str:
    """Turkish i keeps its dot, Greek loses its accents, and ß becomes SS."""
    if _DOTTED_I.match(language):
        text = text.replace("i", "İ")
    if text.isascii():
        return text.upper()
    return _CHANGING.sub(lambda stretch: stretch[0].upper(), _GREEK_WORD.sub(_without_accents, text))


def lower_case(text: str, language: str) -> str:
    if _DOTTED_I.match(language):
        text = text.replace("I", "ı")
    return text.replace("İ", "i").lower()


def _without_accents(word: re.Match[str]) -> str:
    if word[0] in ("ή", "Ή"):
        return word[0]  # the accent tells "or" from "the"
    apart = _PARTED_VOWELS.sub("\\1\u0308", unicodedata.normalize("NFD", word[0]))
    return unicodedata.normalize("NFC", _GREEK_ACCENTS.sub("", apart).upper())


def punctuated(runs: Sequence[Run], text: str, language: str) -> Sequence[Run]:
    """Pairs of straight quotes become the language's own, and French punctuation keeps to its word.

    `text` is that of all the runs.
    """
    if '"' in text:
        runs = _edited(runs, _quotation_marks(_plain_text(runs), language))
        text = _plain_text(runs)
    if _names(language)[-1] == "fr" and _FRENCH_SIGN.search(text):
        runs = _edited(runs, _french_spaces(_plain_text(runs), canadian="fr_CA" in _names(language)))
    return runs


def for_drawing(runs: tuple[Run, ...], language: str) -> tuple[Run, ...]:
    """Straight apostrophes and single quotes become curly, and a one-letter word keeps to the next one.

    Listed data keeps its own marks and spaces.
    """
    base = _names(language)[-1]
    if base in _ONE_LETTER_WORDS:
        runs = _tied(runs, _ONE_LETTER_WORDS[base])
    for run in runs:
        if "'" in run.text and base not in _WITHOUT_APOSTROPHES:
            return _curled(runs, language)
    return runs


@lru_cache(maxsize=1024)
def _tied(runs: tuple[Run, ...], letters: str) -> tuple[Run, ...]:
    spaces = re.finditer(rf"(?<=(?<![^\s(„‚])[{letters}]) (?!{_ICON})", _plain_text(runs), re.IGNORECASE)
    return tuple(_edited(runs, ((*space.span(), NO_BREAK_SPACE) for space in spaces)))


@lru_cache(maxsize=1024)
def _curled(runs: tuple[Run, ...], language: str) -> tuple[Run, ...]:
    return tuple(_edited(runs, _single_marks(_without_code(_plain_text(runs)), language)))


def _single_marks(text: str, language: str) -> Iterator[_Edit]:
    marks = {"„“": "‚‘", "„”": "‚’", "””": "’’"}.get(_double_marks(language), "‘’")
    for found in _SINGLE_MARKS.finditer(text):
        start, end = found.span()
        yield from ((at, at + 1, "’") for at in range(start, end) if text[at] == "'")
        if found["quoted"]:
            yield from ((start, start + 1, marks[0]), (end - 1, end, marks[1]))


def _without_code(text: str) -> str:
    return _CODE.sub(lambda code: " " * len(code[0]), text)


def _double_marks(language: str) -> str:
    own = (marks for name in _names(language) for marks, users in _QUOTES.items() if name in users.split())
    return next(own, "“”")


def _quotation_marks(text: str, language: str) -> Iterator[_Edit]:
    marks = _double_marks(language)
    for quoted in _QUOTED.finditer(_without_code(text)):
        yield quoted.start(), quoted.start() + 1, marks[0]
        yield quoted.end() - 1, quoted.end(), marks[1]


def _french_spaces(text: str, *, canadian: bool) -> Iterator[_Edit]:
    for space in _FRENCH_SPACE.finditer(text):
        if space["narrow"] is None:
            yield *space.span(), NO_BREAK_SPACE
        elif space["narrow"] or not canadian:
            yield *space.span(), _NARROW_SPACE


def _plain_text(runs: Sequence[Run]) -> str:
    return "".join(_ICON if run.icon else run.text for run in runs)


def _edited(runs: Sequence[Run], edits: Iterator[_Edit]) -> list[Run]:
    """Each edit replaces one character, or goes in before one, of the runs taken as a whole."""
    characters = list(_plain_text(runs))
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
