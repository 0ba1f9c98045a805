"""Splits styled text into paragraphs of words, where Unicode allows a line to break."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from operator import attrgetter

from icu4py.breakers import LineBreaker

from cardwright.model.phrases import Run
from cardwright.model.records import record
from cardwright.typeset import bidi
from cardwright.typeset.lines import Paragraph, paragraph_of
from cardwright.typeset.looks import Look
from cardwright.typeset.scripts import BEYOND_PLAIN, breaking_rules, language_for
from cardwright.typeset.shaping import ShapingStyle
from cardwright.typeset.words import Part, Word, word_cache, word_of

# In a passage's text, this stands for an icon. It has no direction of its own.
_ICON = "\ufffc"
# An icon is tied to the number before it, else to the one after, else to the word before or after.
_ICON_TIE = re.compile(rf"(?<=\d) {_ICON}|{_ICON} (?=[-+−]?\d)|(?<=\w) {_ICON}(?! [-+−]?\d)|{_ICON} (?=\w)")

_missing, _ends_line = attrgetter("missing"), attrgetter("ends_line")


@record
class Passage:
    """A text as paragraphs of shaped words.

    It is `reordered` if any of it reads from right to left, and `right_to_left` if it does as a whole.
    """

    paragraphs: list[Paragraph]
    missing: str = ""
    leading: float = 0
    reordered: bool = False
    right_to_left: bool = False


def passage_of(
    runs: Sequence[Run],
    shaping_style: ShapingStyle,
    short: bool = False,
    tight: bool = False,
    looks: Sequence[Look | None] = (),
    right_to_left: bool = False,
) -> Passage:
    """The runs as paragraphs of words.

    Korean breaks between words, and `short` Japanese between phrases, unless it must be `tight`.
    `looks` has one for each run. A part of a larger text is told if that reads from `right_to_left`.
    """
    texts = [_ICON if run.icon else run.text for run in runs]
    text = "".join(texts)
    is_plain = text.isascii() or not BEYOND_PLAIN.search(text.replace(_ICON, ""))
    if is_plain and not right_to_left:
        segments = _segments(text, breaking_rules(shaping_style.language, False))
        words = (
            list(_words_by_parts(runs, texts, segments, [0] * len(text), looks, shaping_style))
            if any(looks)
            else _words(runs, texts, segments, shaping_style)
        )
        return Passage(_paragraphs(words), _all_missing(words))
    shaping_style = shaping_style._replace(language=language_for(text, shaping_style.language))
    phrases = not tight and (short or shaping_style.language.startswith("ko"))
    segments = _segments(text, breaking_rules(shaping_style.language, phrases))
    if right_to_left:
        # The mark makes figures and signs follow that direction, even where there is no such letter.
        levels = (bidi.levels("\u200f" + text, True) or [])[1:]
    else:
        right_to_left = bidi.reads_right_to_left(text, shaping_style.language)
        levels = bidi.levels(text, right_to_left) or []
    words = (
        list(_words_by_parts(runs, texts, segments, levels or [0] * len(text), looks, shaping_style))
        if levels or any(looks)
        else _words(runs, texts, segments, shaping_style)
    )
    leading = max((word.leading for word in words), default=0)
    return Passage(_paragraphs(words), _all_missing(words), leading, bool(levels), right_to_left)


def _segments(text: str, rules: str) -> list[str]:
    if _ICON not in text:
        return list(LineBreaker(text, rules))
    # An icon breaks like a letter, so it stays with what it touches.
    tied = _ICON_TIE.sub(lambda tie: tie[0].replace(" ", "\u00a0"), text).replace(_ICON, "x")
    ends = list(accumulate(map(len, LineBreaker(tied, rules))))
    return [text[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def _words(
    runs: Sequence[Run], texts: Sequence[str], segments: list[str], shaping_style: ShapingStyle
) -> list[Word]:
    """Most words lie inside one run, and are simply looked up; the few that span runs are put together."""
    if len(runs) == 1 and not runs[0].icon:
        return list(map(word_cache(shaping_style, runs[0].bold, runs[0].italic).__getitem__, segments))
    ends = list(accumulate(map(len, segments)))
    words: list[Word] = []
    parts: list[Part] = []
    at = 0
    for run, text in zip(runs, texts, strict=True):
        start, stop = at, at + len(text)
        while at < stop:
            done = len(words)
            if not parts and not run.icon and (whole := bisect_right(ends, stop)) > done:
                words += map(
                    word_cache(shaping_style, run.bold, run.italic).__getitem__, segments[done:whole]
                )
                at = ends[whole - 1]
                continue
            end = min(ends[done], stop)
            parts.append(
                Part(run.text if run.icon else text[at - start : end - start], run.bold, run.italic, run.icon)
            )
            at = end
            if end == ends[done]:
                words.append(word_of(tuple(parts), shaping_style))
                parts = []
    return words


def _words_by_parts(
    runs: Sequence[Run],
    texts: Sequence[str],
    segments: list[str],
    levels: list[int],
    looks: Sequence[Look | None],
    shaping_style: ShapingStyle,
) -> Iterator[Word]:
    """For a text that changes direction, or has words in a look of their own."""
    run_at = [number for number, text in enumerate(texts) for _ in text]
    start = 0
    for segment in segments:
        parts = []
        for (number, level), places in groupby(
            range(start, start + len(segment)), lambda at: (run_at[at], levels[at])
        ):
            run, text = runs[number], "".join(segment[at - start] for at in places)
            look = looks[number] if looks else None
            parts.append(Part(run.text if run.icon else text, run.bold, run.italic, run.icon, level, look))
        start += len(segment)
        yield word_of(tuple(parts), shaping_style)


def _paragraphs(words: list[Word]) -> list[Paragraph]:
    if not any(map(_ends_line, words)):
        return [paragraph_of(words)] if words else []
    ends = [at for at, word in enumerate(words, start=1) if word.ends_line or at == len(words)]
    return [paragraph_of(words[first:end]) for first, end in zip([0, *ends], ends, strict=False)]


def _all_missing(words: list[Word]) -> str:
    missing = "".join(map(_missing, words))
    return missing and "".join(dict.fromkeys(missing))
