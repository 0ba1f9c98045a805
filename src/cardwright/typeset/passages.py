"""Splits styled text into paragraphs of words, where Unicode allows a line to break."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby, islice, pairwise, repeat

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
# Ordinary prose has figures and Latin, Greek or Cyrillic letters, and each sign only in its usual place.
_BEYOND_PROSE = re.compile(
    "[^ 0-9A-Za-zÀ-ÖØ-öø-ɏΑ-ωЀ-ѿ]"
    r"(?<!\S[.,;:!?)](?![^ .,;:!?)]))(?<!\w['’](?=\w))(?<!\w-(?=[a-z]))(?<! \((?=\w))"
)

# Text in one style and one direction: with its bidirectional level, and its look.
_Stretch = tuple[Run, int, Look | None]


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
    text = "".join([_ICON if run.icon else run.text for run in runs])
    stretches: Iterable[_Stretch] = zip(runs, repeat(0), looks or repeat(None))
    prose = _prose_segments(text)
    if not right_to_left and (prose or text.isascii() or not BEYOND_PLAIN.search(text.replace(_ICON, ""))):
        words = _words(stretches, prose or _segments(text, shaping_style.language, False), shaping_style)
        return Passage(_paragraphs(words, text), _all_missing(words))
    shaping_style = shaping_style._replace(language=language_for(text, shaping_style.language))
    phrases = not tight and (short or shaping_style.language.startswith("ko"))
    if right_to_left:
        # The mark makes figures and signs follow that direction, even where there is no such letter.
        levels = (bidi.levels("\u200f" + text, True) or [])[1:]
    else:
        right_to_left = bidi.reads_right_to_left(text, shaping_style.language)
        levels = bidi.levels(text, right_to_left) or []
    if levels:
        stretches = _by_level(stretches, levels)
    words = _words(stretches, _segments(text, shaping_style.language, phrases), shaping_style)
    leading = max((word.leading for word in words), default=0)
    return Passage(_paragraphs(words, text), _all_missing(words), leading, bool(levels), right_to_left)


def _segments(text: str, language: str, phrases: bool) -> list[str]:
    """The text, cut wherever a line may break."""
    rules = breaking_rules(language, phrases)
    if _ICON not in text:
        return list(LineBreaker(text, rules))
    # An icon breaks like a letter, so it stays with what it touches.
    tied = _ICON_TIE.sub(lambda tie: tie[0].replace(" ", "\u00a0"), text).replace(_ICON, "x")
    ends = accumulate(map(len, LineBreaker(tied, rules)), initial=0)
    return [text[start:end] for start, end in pairwise(ends)]


def _prose_segments(text: str) -> list[str] | None:
    """The same for ordinary prose, without ICU: starting that takes longer than setting a short text."""
    if "  " in text or _BEYOND_PROSE.search(text):
        return None
    return text.replace(" ", " \n").replace("-", "-\n").splitlines()


def _by_level(stretches: Iterable[_Stretch], levels: list[int]) -> Iterator[_Stretch]:
    """Cuts each stretch where its direction changes."""
    left = iter(levels)
    for run, _, look in stretches:
        start = 0
        for level, alike in groupby(islice(left, 1 if run.icon else len(run.text))):
            end = start + len(list(alike))
            yield run if run.icon else run._replace(text=run.text[start:end]), level, look
            start = end


def _words(stretches: Iterable[_Stretch], segments: list[str], shaping_style: ShapingStyle) -> list[Word]:
    """Most words lie inside one stretch, and are simply looked up; the few others are put together."""
    ends = list(accumulate(map(len, segments)))
    words: list[Word] = []
    parts: tuple[Part, ...] = ()
    at = 0
    for (text, bold, italic, icon, _), level, look in stretches:
        start, stop = at, at + (1 if icon else len(text))
        while at < stop:
            done = len(words)
            if not parts and not icon and (whole := bisect_right(ends, stop)) > done:
                known = word_cache(shaping_style, bold, italic, level, look)
                words += map(known.__getitem__, segments[done:whole])
                at = ends[whole - 1]
                continue
            end = min(ends[done], stop)
            own = text if icon else text[at - start : end - start]
            parts += (Part._make((own, bold, italic, icon, level, look)),)
            at = end
            if end == ends[done]:
                words.append(word_of(parts, shaping_style))
                parts = ()
    return words


def _paragraphs(words: list[Word], text: str) -> list[Paragraph]:
    if len(text.splitlines()) == 1:
        return [paragraph_of(words)]
    ends = [at for at, word in enumerate(words, start=1) if word.ends_line or at == len(words)]
    return [paragraph_of(words[first:end]) for first, end in pairwise([0, *ends])]


def _all_missing(words: list[Word]) -> str:
    missing = ""
    for word in words:
        if word.missing:
            missing += word.missing
    return missing and "".join(dict.fromkeys(missing))
