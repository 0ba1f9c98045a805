"""What each writing system needs. Scripts go by their four-letter ISO 15924 codes."""

import re
import unicodedata
from functools import cache

# Text without any of these is Latin, Greek, Cyrillic or symbols, reads left to right, and needs none of this.
# The set names the others, because a set of many characters is slow to compile.
BEYOND_PLAIN = re.compile("[^\0-\u058f\u1d00-\u200e\u2010-\u2029\u202f-\u2066\u2068-\u2e7f]")

_ALPHABETS = {"Latn", "Armn", "Geor"}
_COUNTS_AS = {
    **dict.fromkeys(("Zyyy", "Zinh", "Zzzz"), ""),
    **dict.fromkeys(("Grek", "Cyrl"), "Latn"),
    **dict.fromkeys(("Hira", "Kana", "Hang", "Bopo"), "Hani"),
}
# Kana, Hangul, Han: the first that a text has gives its language.
_TELLTALES = {
    "ja": "[\u3041-\u30fa]",
    "ko": "[\u1100-\u11ff\uac00-\ud7a3]",
    "zh": "[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]",
}
_FIRST_EMOJI = "\U0001f300"


@cache
def script_of(character: str) -> str:
    """Empty for what all scripts share: digits, punctuation and symbols. Those that mix in a word are one."""
    if character.isascii():
        return "Latn" if character.isalpha() else ""
    if unicodedata.category(character)[0] in "SZ":
        return ""
    from fontTools.unicodedata import script

    code: str = script(character)
    return _COUNTS_AS.get(code, code)


def is_symbol(text: str) -> bool:
    """Whether the font of symbols may set it. Its Arabic, Hebrew and emoji are poor and partial."""
    return all(each < _FIRST_EMOJI and script_of(each) in ("", "Brai", *_ALPHABETS) for each in text)


def takes_tracking(script: str) -> bool:
    """Space between letters would tear apart the scripts that join or stack them."""
    return script in ("", "Hani", "Hebr") or script in _ALPHABETS


def least_leading(script: str) -> float:
    """The usual least distance between lines, as a multiple of the size."""
    if not script or script in _ALPHABETS:
        return 0
    return {"Hani": 1.35, "Hebr": 1.3}.get(script, 1.45)


def language_for(text: str, language: str) -> str:
    """Chinese, Japanese or Korean text is set as such, even in a game of another language."""
    if _subtags(language)[0] in ("zh", "yue", "ja", "ko"):
        return language
    return next((own for own, letters in _TELLTALES.items() if re.search(letters, text)), language)


def han_region(language: str) -> str:
    """The tag by which a Han font's name says whose forms it has."""
    first, *others = _subtags(language)
    if first in ("ja", "ko"):
        return "JP" if first == "ja" else "KR"
    if "hans" in others or first not in ("zh", "yue"):
        return "SC"
    if first == "yue" or "hk" in others or "mo" in others:
        return "HK"
    return "TC" if "tw" in others or "hant" in others else "SC"


@cache
def breaking_rules(language: str, phrases: bool) -> str:
    """An ICU locale. Strict rules keep small kana and long vowels from starting a line."""
    first = _subtags(language)[0]
    if first == "ko":
        return "ko@lw=phrase" if phrases else "ko"
    if first == "ja":
        return "ja@lb=strict;lw=phrase" if phrases else "ja@lb=strict"
    return "zh@lb=strict" if first in ("zh", "yue") else first


def _subtags(language: str) -> list[str]:
    return re.split("[-_@.]", language.lower())
