"""Cuts words into syllables, by each language's own patterns."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from cardwright.model.frame import Shaped
from cardwright.model.phrases import PSEUDO, language_tag
from cardwright.typeset.lines import paragraph_of
from cardwright.typeset.looks import InlineIcon, Piece, styled, unstyled
from cardwright.typeset.passages import Passage
from cardwright.typeset.shaping import ShapingStyle, shape_in
from cardwright.typeset.words import Word, advance_of, hyphen_after, width_of

_LONG_WORD = re.compile(r"[^\W\d_]{6,}")
_LEAST_BEFORE, _LEAST_AFTER = 2, 3


def hyphenated(passage: Passage, shaping_style: ShapingStyle, wider_than: float = 0) -> Passage:
    """The passage with its words in syllables: all, or only those wider than a line."""
    paragraphs = [
        paragraph_of(
            [
                part
                for word in each.words
                for part in (_syllables(word, shaping_style) if word.width > wider_than else (word,))
            ]
        )
        for each in passage.paragraphs
    ]
    return replace(passage, paragraphs=paragraphs)


@lru_cache(maxsize=16384)
def _syllables(word: Word, shaping_style: ShapingStyle) -> tuple[Word, ...]:
    # An author's soft hyphens are the only places where that word may break.
    if word.hyphenated or word.leading or word.missing:
        return (word,)
    syllables = []
    pieces: list[Piece] = []
    for piece, look in map(unstyled, word.last):
        for at, cut in enumerate(_cut(piece, shaping_style)):
            if at and isinstance(piece, Shaped):
                last = (*pieces, *hyphen_after(piece, shaping_style, look))
                syllables.append(
                    Word(tuple(pieces), advance_of(pieces), last, width_of(last), hyphenated=True)
                )
                pieces = []
            pieces.append(styled(cut, look))
    if not syllables:
        return (word,)
    inner = tuple(pieces)
    end, look = unstyled(word.inner[-1])
    if word.spaced and isinstance(end, Shaped):
        space = shape_in(end.font, end.text[len(end.text.rstrip(" ")) :], shaping_style, end.level)
        inner += (styled(space, look),)
    return (
        *syllables,
        replace(word, inner=inner, advance=advance_of(inner), last=tuple(pieces), width=width_of(pieces)),
    )


def _cut(piece: Shaped | InlineIcon, shaping_style: ShapingStyle) -> Iterator[Shaped | InlineIcon]:
    """Each syllable keeps the font of the whole word."""
    if not isinstance(piece, Shaped) or not (places := _places(piece.text, shaping_style.language)):
        yield piece
        return
    for start, end in zip([0, *places], [*places, None], strict=True):
        yield shape_in(piece.font, piece.text[start:end], shaping_style, piece.level)


def _places(text: str, language: str) -> list[int]:
    return [
        word.start() + place
        for word in _LONG_WORD.finditer(text)
        if (patterns := _patterns(language))
        for place in patterns.positions(word[0].replace("İ", "i"))
        if not place.data  # such a break would change the spelling
    ]


@cache
def _patterns(language: str) -> Any:
    import pyphen

    tag = language if language == PSEUDO else language_tag(language)
    known = pyphen.language_fallback({"de": "de_DE", "en": "en_US", "no": "nb"}.get(tag, tag))
    return pyphen.Pyphen(lang=known, left=_LEAST_BEFORE, right=_LEAST_AFTER) if known else None
