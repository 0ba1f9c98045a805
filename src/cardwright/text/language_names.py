"""Finds a language by its name in any language, such as `German`, `Deutsch` or `allemand`, in CLDR."""

import re
from collections.abc import Mapping, Sequence

from babel import Locale
from babel.core import get_global
from babel.localedata import locale_identifiers

from cardwright.model.diagnostics import UsageError, nearest
from cardwright.model.folding import unaccented
from cardwright.model.phrases import PSEUDO, LanguageCode, language_key, parsed_code
from cardwright.text.language import has_conventions, language_name, locale

# What has a digit, or a sign of a code or a path, is no name.
_NAME = re.compile(r"[^\d_@/\\.]{2,80}")
_BETWEEN_PARTS = "[(),（），、]"


def code_for(asked: str, known: Sequence[str]) -> str:
    """The code of a language's name: one of `known` if it is the same language. A code is given back."""
    asked = asked.strip()
    english = Locale("en")
    is_code = asked.lower() == PSEUDO or parsed_code(asked) or not _NAME.fullmatch(asked)
    if is_code and not (len(asked) == 3 and asked in english.languages.values()):  # `Lao` is a name
        return asked
    code = _named(asked, [english, *map(locale, known)]) or _named(asked, _usual_locales())
    if code is None:
        close = nearest(asked, english.languages.values())
        hint = f"did you mean {close}? If not, use" if close else "use"
        raise UsageError(f"`{asked}` is not a language code or name: {hint} a code such as `fr` or `pt_BR`.")
    return existing_or(code, known)


def existing_or(code: str, known: Sequence[str]) -> str:
    """The one of `known` that is this language, such as `de_DE` for `de`, or else `code`."""
    same = [each for each in known if language_key(each) == language_key(code)]
    return next(iter(same or [each for each in known if _is_meant(code, each)]), code)


def name_in(code: str, speaker: str) -> str:
    """What a speaker of another language calls this one."""
    if code == PSEUDO or not has_conventions(code):
        return language_name(code)
    parsed = parsed_code(code) or LanguageCode(code)
    names = Locale(speaker)
    details = names.scripts.get(parsed.script), names.territories.get(parsed.region), *parsed.variants
    name = names.languages.get(locale(code).language, code)
    return f"{name} ({', '.join(filter(None, details))})".removesuffix(" ()")


def usual_codes() -> list[str]:
    """The languages to offer: those with a code of two letters, and their varieties that have a name."""
    varieties = (code for code in map(str, Locale("en").languages) if "_" in code)
    return sorted({*varieties, *(code for code in locale_identifiers() if len(code) == 2)})


def _usual_locales() -> list[Locale]:
    codes = (code for code in sorted(locale_identifiers()) if len(code) == 2)
    return [*map(Locale, codes), *map(Locale.parse, ("fil", "yue", "zh_Hant", "sr_Latn"))]


def _named(name: str, speakers: Sequence[Locale]) -> str | None:
    """The language that one of `speakers` calls so. A language's own name for itself comes first."""
    found = [(code, each.language) for each in speakers if (code := _in_words_of(each, name))]
    own = (code for code, speaker in found if code.partition("_")[0] == speaker)
    return next(own, found[0][0] if found else None)


def _in_words_of(speaker: Locale, name: str) -> str | None:
    """Reads `Brazilian Portuguese`, and also `Portuguese Brazil` and `Serbian (Latin, Serbia)`."""
    if code := _code_of(name, speaker.languages):
        return code
    language, *rest = (
        re.split(_BETWEEN_PARTS, name) if re.search(_BETWEEN_PARTS, name) else name.split(" ", 1)
    )
    details = list(filter(str.strip, rest))
    scripts = [_code_of(each, speaker.scripts) for each in details]
    regions = [_code_of(each, speaker.territories) for each in details]
    parts = list(filter(None, (*scripts, *regions)))
    base = _code_of(language, speaker.languages) if details and len(parts) == len(details) else None
    return base and "_".join((base, *parts))


def _code_of(name: str, names: Mapping[str, str]) -> str | None:
    wanted = _folded(name)
    return next((code for code, each in names.items() if _folded(each) == wanted), None)


def _folded(name: str) -> str:
    """In any order of its words, as people also say `French Canadian`."""
    return " ".join(sorted(unaccented(name).replace("-", " ").split()))


def _is_meant(named: str, existing: str) -> bool:
    """Whether they differ only in a usual script or region, as `de` and `de_DE`, or `zh_Hans` and `zh`."""
    one, other = parsed_code(named), parsed_code(existing)
    return bool(one and other and not one.region and not other.variants and _full(one) == _full(other))


def _full(code: LanguageCode) -> LanguageCode:
    """With the script and the region that are most likely."""
    likely = get_global("likely_subtags")
    keys = (f"{code.base}_{code.script}", f"{code.base}_{code.region}", code.base)
    usual = parsed_code(next((likely[key] for key in keys if key in likely), "")) or code
    return LanguageCode(code.base, code.script or usual.script, code.region or usual.region)
