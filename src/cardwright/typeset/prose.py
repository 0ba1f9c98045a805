"""The fast way to split ordinary prose into words: at its spaces, with one cache look-up for each.

Any other text takes the general way, in `passages`.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from icu4py.breakers import LineBreaker

from cardwright.model.caching import CachingDict
from cardwright.model.phrases import Run
from cardwright.typeset.scripts import breaking_rules
from cardwright.typeset.shaping import ShapingStyle
from cardwright.typeset.words import Part, Word, word_cache, word_of

# Figures, and Latin, Greek and Cyrillic letters.
_LETTERS = "0-9A-Za-zÀ-ÖØ-öø-ɏΑ-ωЀ-ѿ"
# Unicode lets a line break on both sides of such a chunk, whatever its neighbours are.
_SELF_CONTAINED = re.compile(rf"\(?[{_LETTERS}][{_LETTERS}!-~’«»…\u00a0\u202f]*(?<=[{_LETTERS}.,;:!?)]) ?")
# No line breaks inside such a one.
_ONE_WORD = re.compile(rf"[{_LETTERS}]++(?:['’][{_LETTERS}]++)*+[.,;:!?]?+ ?")


class _NotProseError(Exception):
    """The text is not ordinary prose, and must take the general way."""


class _ChunkCache(CachingDict[tuple[Word, ...]]):
    """The cache of one style's chunks. A chunk is what stands before a space: one word or a few."""

    def __init__(self, shaping_style: ShapingStyle, bold: bool, italic: bool) -> None:
        super().__init__(self._before_space)
        self._words = word_cache(shaping_style, bold, italic)
        self._rules = breaking_rules(shaping_style.language, False)

    def _before_space(self, chunk: str) -> tuple[Word, ...]:
        word = _ONE_WORD.fullmatch(chunk) and self._words.spaced(chunk, self._words.space)
        return (word,) if word else self.words_of(chunk + " ")

    def words_of(self, text: str) -> tuple[Word, ...]:
        if _ONE_WORD.fullmatch(text):
            return (_printable(self._words[text]),)
        if not _SELF_CONTAINED.fullmatch(text):
            raise _NotProseError
        return tuple([_printable(self._words[segment]) for segment in LineBreaker(text, self._rules)])


_chunk_cache = lru_cache(maxsize=256)(_ChunkCache)


def prose_words(runs: Sequence[Run], shaping_style: ShapingStyle) -> list[Word] | None:
    """None unless the text is one paragraph, without icons, that the fonts can print."""
    words: list[Word] = []
    # A chunk that began in an earlier run.
    begun: tuple[Part, ...] = ()
    try:
        for text, bold, italic, icon in runs:
            if icon:
                return None
            known, chunks = _chunk_cache(shaping_style, bold, italic), text.split(" ")
            rest = chunks.pop()
            if begun and chunks:
                words.append(_mixed_word((*begun, Part(chunks.pop(0) + " ", bold, italic)), shaping_style))
                begun = ()
            for chunk in chunks:
                words += known[chunk]
            if rest:
                begun += (Part(rest, bold, italic),)
        if begun:
            words += (
                known.words_of(rest) if rest and len(begun) == 1 else (_mixed_word(begun, shaping_style),)
            )
    except _NotProseError:
        return None
    return words or None


def _mixed_word(parts: tuple[Part, ...], shaping_style: ShapingStyle) -> Word:
    if not _ONE_WORD.fullmatch("".join([part.text for part in parts])):
        raise _NotProseError
    return _printable(word_of(parts, shaping_style))


def _printable(word: Word) -> Word:
    if word.missing:
        raise _NotProseError
    return word
