"""Spells numbers in every gender and case that CLDR has for a language."""

import ctypes
from collections.abc import Iterator, Sequence
from functools import cache

from cardwright.model.phrases import language_tag
from cardwright.text import icu

_USUAL = (*range(101), 120, 150, 180, *range(200, 1001, 100))
# Rule sets that do not count things. The ideographs for cheques are ordinary words too.
_NOT_COUNTING = ("ordinal", "year", "days", "financial")
# From ICU's unum.h and uloc.h.
_SPELLOUT, _DEFAULT_RULESET, _PUBLIC_RULESETS, _ACTUAL_LOCALE = 5, 6, 7, 0
_ROOM = 4096
_SHARING_RULES = {"nb": "no", "nn": "no", "yue": "zh", "iw": "he"}


@cache
def usual_numerals(language: str) -> dict[str, int]:
    """The words for the numbers that games use, with their values. Empty if CLDR lacks the language."""
    return {
        word: number
        for rules, number, word in _spelt(_USUAL, language, _NOT_COUNTING)
        # A lone Sino-Korean syllable is nearly always another word: 이 is "this".
        if len(word) > 1 or "native" in rules or not "가" <= word <= "힣"
    }


def spellings(number: float, language: str) -> set[str]:
    """Every way to spell one number, ordinals included."""
    is_whole = abs(number) < 2**31 and number == int(number)
    return {word for _, _, word in _spelt([int(number)], language)} if is_whole else set()


def _spelt(numbers: Sequence[int], language: str, but: Sequence[str] = ()) -> Iterator[tuple[str, int, str]]:
    """Each rule set's name, with each number and its spelling."""
    name = language_tag(language).replace("-", "_")
    opened = icu.function("unum_open", ctypes.c_void_p)(_SPELLOUT, None, 0, name.encode(), None, icu.status())
    speller, result = ctypes.c_void_p(opened), ctypes.create_string_buffer(2 * _ROOM)
    choose, spell = icu.function("unum_setTextAttribute", None), icu.function("unum_format")

    def text(length: int) -> str:
        return (
            ctypes.string_at(result, 2 * length).decode("utf-16").replace("\u00ad", "").replace("\u200b", "")
        )

    try:
        # For a language that it lacks, ICU would spell in the computer's own.
        used = icu.function("unum_getLocaleByType", ctypes.c_char_p)(speller, _ACTUAL_LOCALE, icu.status())
        if not used or _base(used.decode()) != _base(name):
            return
        listed = icu.function("unum_getTextAttribute")(speller, _PUBLIC_RULESETS, result, _ROOM, icu.status())
        for rules in filter(None, text(listed).split(";")):
            if not any(word in rules for word in but):
                choose(speller, _DEFAULT_RULESET, *icu.units(rules), icu.status())
                for number in numbers:
                    yield rules, number, text(spell(speller, number, result, _ROOM, None, icu.status()))
    finally:
        icu.function("unum_close", None)(speller)


def _base(name: str) -> str:
    base = name.partition("_")[0]
    return _SHARING_RULES.get(base, base)
