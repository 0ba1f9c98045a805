"""Numbers, durations and plurals, the way each language has them."""

from contextlib import suppress
from functools import cache, lru_cache
from gettext import c2py
from typing import TYPE_CHECKING

from cardwright.model.diagnostics import InputError
from cardwright.model.phrases import PSEUDO, CountedWord, LanguageCode, Phrase, parsed_code
from cardwright.model.units import Duration

if TYPE_CHECKING:
    from babel import Locale

NO_BREAK_SPACE = "\u00a0"
_RIGHT_TO_LEFT_SCRIPTS = "Adlm Arab Armi Avst Hebr Mand Nkoo Phli Phnx Rohg Samr Syrc Thaa"
_ACCENTS = str.maketrans("aceinosuyzACEINOSUYZ", "áçéíñóšúýžÁÇÉÍÑÓŠÚÝŽ")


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


def accented(text: str) -> str:
    """As the pseudo language writes it."""
    return text.translate(_ACCENTS)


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


_compiled = cache(c2py)
