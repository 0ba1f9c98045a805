"""Finds the numbers in a text, typed in figures or spelt in its language's words."""

import re
import unicodedata
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from cardwright.model.phrases import language_tag
from cardwright.text.language import locale

_SPELT = (*range(101), 120, 150, 180, 200, 500, 1000)
# ICU falls back on its default spelling where a language lacks one of these.
_SPELLINGS = (
    "numbering",
    "cardinal",
    "cardinal-masculine",
    "cardinal-feminine",
    "cardinal-neuter",
    "cardinal-n",
)
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[., \u00a0\u202f’'٬]\d{3})+(?!\d)")
_WORD = re.compile(rf"{_THOUSANDS.pattern}|\d+(?:[.,]\d+)?|[^\W\d_]+")
_FIGURES = re.compile(r"[\d.,\u066b]+")
_JOINT = re.compile(r"[\s\-‐‑]+")
_MOST_WORDS = 4


class Figure(NamedTuple):
    """A number found at `text[start:end]`. `following` holds up to three words after it, in lower case."""

    value: float
    start: int
    end: int
    spelt: bool
    following: tuple[str, ...]


def figures(text: str, language: str) -> list[Figure]:
    """Every number in `text`. A word for one may be a mere article, as `une` is: `spelt` tells."""
    spelt = _number_words(language)
    openers = _first_words(language)
    tokens = list(_WORD.finditer(text))
    found = []
    at = 0
    while at < len(tokens):
        if not tokens[at][0][0].isdecimal() and tokens[at][0].casefold() not in openers:
            at += 1
            continue
        words = _joined_words(text, tokens[at : at + _MOST_WORDS + 3])
        count = next((n for n in range(min(len(words), _MOST_WORDS), 0, -1) if words[:n] in spelt), 0)
        if count or words[0][0].isdecimal():
            value = spelt[words[:count]] if count else _typed_value(words[0])
            taken = count or 1
            end = tokens[at + taken - 1].end()
            found.append(Figure(value, tokens[at].start(), end, bool(count), words[taken : taken + 3]))
        at += count or 1
    return found


@cache
def time_units(language: str) -> dict[str, int]:
    """The language's words and abbreviations for hours, minutes and seconds, each with its seconds."""
    from babel.units import format_unit

    words = {}
    for unit, seconds in (("hour", 3600), ("minute", 60), ("second", 1)):
        # These amounts call for every plural form that a language may have.
        for amount, length in product((1, 2, 3, 5, 11, 1.5), ("long", "short")):
            written = format_unit(amount, f"duration-{unit}", length, locale=locale(language))  # type: ignore[arg-type]
            if word := _FIGURES.sub("", written).strip().lower():
                words[word] = seconds
    return words


def _joined_words(text: str, tokens: list[re.Match[str]]) -> tuple[str, ...]:
    """The first token's word, and those after it that only spaces or hyphens keep apart."""
    words = [tokens[0][0].casefold()]
    for before, token in pairwise(tokens):
        between = text[before.end() : token.start()]
        if between and not _JOINT.fullmatch(between):
            break
        words.append(token[0].casefold())
    return tuple(words)


def _typed_value(typed: str) -> float:
    separator = "" if _THOUSANDS.fullmatch(typed) else "."
    digits = "".join(str(unicodedata.decimal(character, separator)) for character in typed)
    return float(digits) if "." in digits or len(digits) > 15 else int(digits)


@cache
def _first_words(language: str) -> frozenset[str]:
    return frozenset(words[0] for words in _number_words(language) if words)


@cache
def _number_words(language: str) -> dict[tuple[str, ...], int]:
    from icu4py.messageformat import MessageFormat

    pattern = "|".join(f"{{n,spellout,%spellout-{spelling}}}" for spelling in _SPELLINGS)
    speller = MessageFormat(pattern, language_tag(language).replace("-", "_"))
    return {
        tuple(_WORD.findall(spelling.replace("\u00ad", "").casefold())): number
        for number in _SPELT
        for spelling in speller.format({"n": number}).split("|")
    }
