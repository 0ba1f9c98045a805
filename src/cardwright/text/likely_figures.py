"""Finds the numerals that `figures` cannot be sure of: joined to other words, or in a case that CLDR lacks.

They serve to compare a text with its translation or its duration, where a wrong guess is only a warning.
"""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from icu4py.breakers import WordBreaker

from cardwright.model.folding import unaccented
from cardwright.model.phrases import language_tag
from cardwright.text.figures import UNSPACED, WORD, Figure, figures, folded, time_units
from cardwright.text.number_phrases import NO_IDIOMS, idioms_of
from cardwright.text.numerals import spellings, usual_numerals


class _Grammar(NamedTuple):
    """How a language changes CLDR's numerals, as regular expressions on `folded` text."""

    prefix: str = ""
    endings: tuple[tuple[str, str], ...] = ()
    """The first that a word matches is replaced by the pattern beside it."""
    dual: str = "(?!)"
    """Ends a noun of which there are two."""


_CZECH = _Grammar(endings=(("[aeěiy]?$", "(?:[aeěiíy]|ou|[eio]ch|[eio]?m[aiu]?|ěma)?"),))
_GRAMMARS = {
    "ar": _Grammar(
        "[وف]?(?:[بكل]?(?:ال)?|لل)",
        (
            ("اية$", "ا?ية"),
            ("(?<=ثمان)ية$", "ي?[ةا]?"),
            ("[وا]ن$", "[واي]ن"),
            ("(?<=[نت])ا$", "[اي]"),
            ("[ةى]?$", "[ةىا]?"),
        ),
        "(?:[اي]ن|ت[اي])",
    ),
    "he": _Grammar("ו?(?:כ?ש)?[בכלמ]?ה?", (("(?<=[נת])יי?ם$", "יי?ם"),), "יים"),
    "ko": _Grammar(endings=(("$", "(?:[장개번명칸점초분턴배][가-힣]{0,2}|[이을은의에만씩]|까지)?"),)),
    "uk": _Grammar(endings=(("[аіиь]?$", "(?:[аіиь]|ь?о[хм]|ь?о?ма)?"),)),
    **dict.fromkeys(("cs", "sk", "sl", "hr", "bs"), _CZECH),
}
# Each could be a number and its counter, but far more often means "enough" or "all around".
_SAYINGS = re.compile("十分(?![間间钟鐘])|四[处處周]")
# Beside a numeral and a unit, these make an interval, a fraction, "to divide", or a part of a longer time.
_NO_TIME_BEFORE = re.compile("(?:[每毎隔腹]|ทุก(?: ?ๆ)? ?)$")
_NO_TIME_AFTER = re.compile(
    r"ごと|おき|毎|間隔|の[\d一二三四五六七八九勝]|さ[れせ]|す[るれ]|し[てたま]|半|ครึ่ง| ?\d"
)
_VOWELS = re.compile("[aeiouyаеиоуыэюяіьъ']")
_ENOUGH_TO_BE_A_COUNTER = 3


class NumberReading:
    """The numbers of one text: those that are sure, and those that are likely."""

    def __init__(self, text: str, language: str) -> None:
        self.text, self._language = text, language
        self._sure = figures(text, language)
        self._all: list[Figure] = []
        found = (*self._sure, *_inflected(text, language), *_unspaced(text, language))
        for each in sorted(found, key=lambda each: (each.start, -each.end)):
            if not self._all or each.start >= self._all[-1].end:
                self._all.append(each)
        self._counts = Counter(each.value for each in self._all)

    def differences(self, other: "NumberReading") -> tuple[list[Figure], list[Figure]]:
        """The numbers that each text has more often than the other."""
        if self._counts == other._counts:
            return [], []
        own, others = self._beyond(other), other._beyond(self)
        here, there = self._places(others), other._places(own)
        return _unexplained(own, there, here), _unexplained(others, here, there)

    def is_sure_of(self, some: Iterable[Figure]) -> bool:
        """Whether at least one of these can be no other word."""
        return any(each in self._sure for each in some)

    def may_say(self, number: float) -> bool:
        """Whether some word might hold this number, as `дважды`, `二度と` and the Arabic dual hold 2."""
        if number in self._counts or idioms_of(self._language) is not NO_IDIOMS:
            return number in self._counts
        words = [folded(word) for word in WORD.findall(self.text)]
        if number == 2 and any(re.search(f"..{_grammar(self._language).dual}$", word) for word in words):
            return True
        numerals = map(folded, spellings(number, self._language))
        return any(_resembles(word, numeral) for numeral in numerals for word in words)

    def quoted(self, some: Iterable[Figure]) -> list[str]:
        return [self.text[each.start : each.end] for each in some]

    def _beyond(self, other: "NumberReading") -> list[Figure]:
        """A word for one is left out: it is as often an article, or counts out a single thing."""
        more = self._counts - other._counts
        return [each for each in self._all if each.value in more and (each.value != 1 or not each.spelt)]

    def _places(self, wanted: Iterable[Figure]) -> dict[float, range]:
        """Where the text has these numbers after all, as ordinals or as long numerals."""
        places = {}
        for number in {each.value for each in wanted} - self._counts.keys():
            for numeral in sorted(spellings(number, self._language), key=lambda each: (len(each), each)):
                edge = "" if UNSPACED.match(numeral) else r"\b"
                words = r"[\s\-‐‑]*".join(map(re.escape, WORD.findall(numeral)))
                found = len(numeral) > 1 and re.search(f"{edge}{words}{edge}", self.text, re.IGNORECASE)
                if found and not any(_cuts(found, each) for each in self._all):
                    places[number] = range(*found.span())
        return places


def unspaced_times(text: str, language: str) -> Iterator[Figure]:
    """Each time in words that no space parts, such as `五分钟` or `一分三十秒`, in seconds."""
    if not (numeral := _unspaced_finder(language)):
        return
    units, numerals = time_units(language), usual_numerals(language)
    unit = "|".join(map(re.escape, sorted(units, key=len, reverse=True)))
    part = f"({numeral.pattern})({unit})"
    for found in re.finditer(f"(?:{part})+", text):
        start, end = found.span()
        parts = [(numerals[number], units[word]) for number, word in re.findall(part, found[0])]
        is_aside = _NO_TIME_BEFORE.search(text, 0, start) or _NO_TIME_AFTER.match(text, end)
        is_read = any(each.start == start for each in _unspaced(text, language))
        if is_read and not is_aside and [number for number, _ in parts] != [1]:  # as in "wait a minute"
            yield Figure(sum(number * size for number, size in parts), start, end, True, ())


def _cuts(found: re.Match[str], figure: Figure) -> bool:
    """Whether it takes only a part of the figure, as "forty" does of "forty-three"."""
    return any(figure.start < edge < figure.end for edge in found.span())


def _unexplained(
    some: list[Figure], in_other: dict[float, range], in_own: dict[float, range]
) -> list[Figure]:
    """Without those that the other text spells, nor the parts of a long numeral in their own."""
    return [
        each
        for each in some
        if each.value not in in_other and not any(each.start in place for place in in_own.values())
    ]


def _resembles(word: str, numeral: str) -> bool:
    if numeral >= "\u0590":  # from Hebrew on, words take prefixes or run together
        return numeral in word
    stem = _consonants(numeral)
    return word[0] == numeral[0] and len(stem) > 1 and _consonants(word[: len(numeral) + 1]).startswith(stem)


def _consonants(word: str) -> str:
    return _VOWELS.sub("", unaccented(word))


def _grammar(language: str) -> _Grammar:
    return _GRAMMARS.get(language_tag(language).partition("-")[0], _Grammar())


def _inflected(text: str, language: str) -> Iterator[Figure]:
    if not _grammar(language).endings or not usual_numerals(language):  # CLDR may lack this script
        return
    finder, values = _finder(language)
    tokens = list(WORD.finditer(text))
    # Folding may change a word's length, or even split it, so each start is noted as the text is made.
    plain, starts, done = "", [], 0
    for word in tokens:
        plain += text[done : word.start()]
        starts.append(len(plain))
        plain, done = plain + folded(word[0]), word.end()
    for found in finder.finditer(plain):
        first = tokens[bisect_right(starts, found.start()) - 1]
        last = tokens[bisect_left(starts, found.end()) - 1]
        yield Figure(values[(found.lastindex or 1) - 1], first.start(), last.end(), True, ())


@cache
def _finder(language: str) -> tuple[re.Pattern[str], list[int]]:
    """A pattern for every numeral in every form, and the number that each of its groups finds."""
    grammar = _grammar(language)

    def in_any_form(word: str) -> str:
        for ending, forms in grammar.endings:
            if found := re.search(ending, word):
                stem = word[: found.start()]
                # Without its ending, `sto` is the start of too many words.
                return word if word == "sto" else re.escape(stem) + forms
        return re.escape(word)

    # The largest first, so that "twenty" is not taken out of "twenty five".
    numerals = sorted(usual_numerals(language).items(), key=lambda each: (-each[0].count(" "), -len(each[0])))
    patterns = {" ".join(map(in_any_form, folded(word).split())): number for word, number in numerals}
    groups = "|".join(f"({pattern})" for pattern in patterns)
    return re.compile(rf"\b(?:{grammar.prefix})(?:{groups})\b"), list(patterns.values())


def _unspaced(text: str, language: str) -> Iterator[Figure]:
    """Where no space parts words, ICU's dictionary tells `五つ` from `五感`, and `สาม` from `สามารถ`."""
    if not (finder := _unspaced_finder(language)) or not finder.search(text):
        return
    edges = [0, *accumulate(map(len, _words(text, language)))]
    for found in finder.finditer(text):
        start, end = found.span()
        rest = text[end : edges[bisect_left(edges, end)]]
        if start in edges and not _SAYINGS.match(text, start) and (not rest or _is_counter(rest, language)):
            yield Figure(usual_numerals(language)[found[0]], start, end + len(rest), True, ())


@cache
def _unspaced_finder(language: str) -> re.Pattern[str] | None:
    numerals = sorted(filter(UNSPACED.match, usual_numerals(language)), key=len, reverse=True)
    return re.compile("|".join(map(re.escape, numerals))) if numerals else None


@lru_cache(maxsize=1024)
def _is_counter(ending: str, language: str) -> bool:
    """Whether it makes a word with several numerals, as `つ` and `张` do."""
    if ending < "\u3000":  # the dictionaries of Thai and its neighbours keep counters apart
        return False
    numerals = (word for word, number in usual_numerals(language).items() if 1 <= number <= 10)
    return sum(len(_words(word + ending, language)) == 1 for word in numerals) >= _ENOUGH_TO_BE_A_COUNTER


def _words(text: str, language: str) -> list[str]:
    sound = text.encode(errors="replace").decode()  # ICU refuses half a surrogate pair
    return list(WordBreaker(sound, language_tag(language).replace("-", "_")))
