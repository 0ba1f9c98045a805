"""Finds the numbers in a text, typed in figures or spelt in its language's words."""

import re
import unicodedata
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from cardwright.model.folding import unaccented
from cardwright.model.patterns import lazy_pattern
from cardwright.text.language import locale

# The scripts that put no space between words: Thai, Lao, Burmese, Khmer, kana and Han.
UNSPACED = lazy_pattern("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u30ff\u3400-\u9fff]")
# `\w` leaves out the vowel signs of Arabic, Hindi and Thai, and the apostrophe of the Ukrainian п’ять.
_MARKS = "".join(each for each in map(chr, range(0x300, 0x1800)) if unicodedata.category(each)[0] == "M")
_LETTERS = rf"[^\W\d_]+(?:(?:[{_MARKS}]+|(?<=[вп])['’](?=я))[^\W\d_]*)*"
_THOUSANDS = lazy_pattern(r"(?<![\d.,])[1-9]\d{0,2}(?:[., \u00a0\u202f’'٬]\d{3})+(?!\d)")
WORD = lazy_pattern(rf"{_THOUSANDS.pattern}|\d+(?:[.,]\d+)?|{_LETTERS}")
_FIGURES = lazy_pattern(r"[\d.,\u066b]+")
_JOINT = lazy_pattern(r"[\s\-‐‑]+")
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
    tokens = list(WORD.finditer(text))
    found = []
    at = 0
    while at < len(tokens):
        if not tokens[at][0][0].isdecimal() and folded(tokens[at][0]) not in openers:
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


def folded(word: str) -> str:
    """In lower case. Greek, Cyrillic, Hebrew and Arabic lose the marks that writers may leave out."""
    return unaccented(word).replace("ʼ", "'") if "\u0370" <= word < "\u0700" else word.casefold()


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
    words = [folded(tokens[0][0])]
    for before, token in pairwise(tokens):
        between = text[before.end() : token.start()]
        if between and not _JOINT.fullmatch(between):
            break
        words.append(folded(token[0]))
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
    from cardwright.text.numerals import usual_numerals

    found: dict[tuple[str, ...], int] = {}
    for numeral, number in usual_numerals(language).items():
        # One ideograph or syllable is too often another word.
        if len(numeral) > 1 or numeral < "\u3000":
            words = tuple(map(folded, WORD.findall(numeral)))
            found[words] = found["".join(words),] = number
    return found
