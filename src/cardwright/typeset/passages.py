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
    runs: Sequence[Run], shaping_style: ShapingStyle, short: bool = False, tight: bool = False
) -> Passage:
    """The runs as paragraphs of words.

    Korean breaks between words, and `short` Japanese between phrases, unless it must be `tight`.
    """
    texts = [_ICON if run.icon else run.text for run in runs]
    text = "".join(texts)
    if text.isascii() or not BEYOND_PLAIN.search(text.replace(_ICON, "")):
        words = _words(
            runs, texts, _segments(text, breaking_rules(shaping_style.language, False)), shaping_style
        )
        return Passage(_paragraphs(words), _all_missing(words))
    shaping_style = shaping_style._replace(language=language_for(text, shaping_style.language))
    phrases = not tight and (short or shaping_style.language.startswith("ko"))
    segments = _segments(text, breaking_rules(shaping_style.language, phrases))
    right_to_left = bidi.reads_right_to_left(text, shaping_style.language)
    levels = bidi.levels(text, right_to_left)
    words = (
        list(_bidi_words(runs, texts, segments, levels, shaping_style))
        if levels
        else _words(runs, texts, segments, shaping_style)
    )
    leading = max(word.leading for word in words)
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


def _bidi_words(
    runs: Sequence[Run],
    texts: Sequence[str],
    segments: list[str],
    levels: list[int],
    shaping_style: ShapingStyle,
) -> Iterator[Word]:
    run_at = [number for number, text in enumerate(texts) for _ in text]
    start = 0
    for segment in segments:
        parts = []
        for (number, level), places in groupby(
            range(start, start + len(segment)), lambda at: (run_at[at], levels[at])
        ):
            run, text = runs[number], "".join(segment[at - start] for at in places)
            parts.append(Part(run.text if run.icon else text, run.bold, run.italic, run.icon, level))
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
