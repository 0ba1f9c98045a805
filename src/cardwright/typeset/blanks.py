"""Shortens a blank, typed as a row of underscores, that is too long for any line."""

import re
from dataclasses import replace

from cardwright.model.frame import Shaped
from cardwright.typeset.lines import Paragraph, filled_lines, paragraph_of
from cardwright.typeset.looks import Piece, styled, unstyled
from cardwright.typeset.passages import Passage
from cardwright.typeset.shaping import ShapingStyle, shape_in
from cardwright.typeset.words import Word, advance_of, width_of

_SHORTEST = 6
_BLANK = re.compile(f"_{{{_SHORTEST},}}")


def with_short_blanks(passage: Passage, shaping_style: ShapingStyle, room: float, wraps: bool) -> Passage:
    """Each such blank ends with its line. If less than a third of that is left, it takes the next one."""
    paragraphs = list(passage.paragraphs)
    for number, paragraph in enumerate(paragraphs):
        for at, word in enumerate(paragraph.words):
            if (word.width if wraps else paragraph.ends[-1]) > room and any(map(_blank_in, word.last)):
                excess = _excess(paragraph, at, room) if wraps else paragraph.ends[-1] - room
                words = paragraph.words.copy()
                words[at] = _shortened(word, excess, shaping_style)
                paragraph = paragraphs[number] = paragraph_of(words)
    return passage if paragraphs == passage.paragraphs else replace(passage, paragraphs=paragraphs)


def _excess(paragraph: Paragraph, at: int, room: float) -> float:
    first = filled_lines(paragraph_of(paragraph.words[:at]), room)[-1][0] if at else 0
    left = room - (paragraph.starts[at] - paragraph.starts[first])
    return paragraph.words[at].width - (left if left >= room / 3 else room)


def _blank_in(piece: Piece) -> re.Match[str] | None:
    bare, _ = unstyled(piece)
    return _BLANK.search(bare.text) if isinstance(bare, Shaped) else None


def _shortened(word: Word, excess: float, shaping_style: ShapingStyle) -> Word:
    at, blank = next((at, blank) for at, piece in enumerate(word.last) if (blank := _blank_in(piece)))

    def cut(pieces: tuple[Piece, ...], count: int) -> tuple[Piece, ...]:
        bare, look = unstyled(pieces[at])
        assert isinstance(bare, Shaped)
        text = bare.text[: blank.start()] + bare.text[blank.start() + count :]
        shorter = styled(shape_in(bare.font, text, shaping_style, bare.level), look)
        return (*pieces[:at], shorter, *pieces[at + 1 :])

    each = max(word.width - width_of(cut(word.last, 1)), 1)
    count = min(int(excess // each) + 1, len(blank[0]) - _SHORTEST)
    inner, last = cut(word.inner, count), cut(word.last, count)
    return replace(word, inner=inner, advance=advance_of(inner), last=last, width=width_of(last))
